// Tells a browser that cannot run the game so. This must work in any browser, so it is ES3, and
// stands before the content security policy, whose hashes old browsers take for a plain ban.
(function (words, isOneFile) {
  try {
    // What PyScript and MicroPython cannot start without. A name that is missing throws.
    Function("class A{#a(){a??=0}}");
    [WebAssembly, BigInt64Array, WeakRef, FinalizationRegistry, PointerEvent];
    var styled = CSS.supports("(aspect-ratio:1) and (inset:0) and (border-end-end-radius:0) and selector(:is(a))");
    // Chrome had import maps before it had a way to ask about them.
    var asks = HTMLScriptElement.supports;
    var mapped = asks ? asks("importmap") : /Chrome\//.test(navigator.userAgent);
    if (styled && document.replaceChildren && (mapped || !isOneFile)) return;
  } catch (lacking) {}
  window.tooOld = true;

  var wishes = location.hash;
  try {
    wishes += " " + localStorage["yote-wali:settings"];
  } catch (forbidden) {}
  var chosen = /(?:[#&]lang=|"language": ?")(\w+)/.exec(wishes) || [];
  var tags = [chosen[1]].concat(navigator.languages, navigator.language, navigator.userLanguage, "en");
  var code;
  do code = String(tags.shift()).toLowerCase().split("-")[0];
  while (!words.hasOwnProperty(code));
  document.documentElement.lang = code;
  // All that follows <plaintext> is mere text, so no other script or style is read.
  document.write(
    '<link rel="icon" href="data:,"><body style="margin:2em;font:1.2em sans-serif"><h1>' +
      document.title + '</h1><p id="status">' + words[code] + '</p><plaintext style="display:none">'
  );
})(/* words, isOneFile */);
