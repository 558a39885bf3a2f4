// Acts at random, and returns what the board showed beside what was stored, at each step of play.
async ([seed, count]) => {
  const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const pick = (selector) => { const all = document.querySelectorAll(selector); return all[random(all.length)]; };
  const seen = [];
  for (let step = 0; step < count; step++) {
    const roll = random(100), sheet = !document.getElementById("shade").hidden;
    const board = document.getElementById("board"), position = board.dataset.position;
    const keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", " ", "Escape"];
    const away = ":not([data-do='games.backup'], [data-do='games.export'], [data-do='share.picture'], [data-do='print.now'])";
    const [, depth, , stack] = JSON.parse(history.state);
    if (roll < 5 && depth && depth < stack.length) await new Promise((done) => { onpopstate = done; history.back(); });
    else if (roll < 7) await new Promise((done) => { history.forward(); setTimeout(done, 20); });
    else if (sheet || roll < 22) pick(`${sheet ? "#sheet" : "#under"} :is(button, input)[data-do]${away}`).click();
    else if (roll < 27) document.querySelector("#tools [data-do=undo]")?.click();
    else if (roll < 40) pick("#board [tabindex='0']").dispatchEvent(new KeyboardEvent("keydown", { key: keys[random(7)], bubbles: true }));
    else pick("[data-square]").click();
    await new Promise((done) => setTimeout(done, 0));
    // A move is stored just after the frame that shows it.
    if (board.dataset.position !== position) await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 5)));
    if (stage.classList.contains("play") && !/Tap the board to play/.test(document.getElementById("status").textContent)) {
      const game = sessionStorage["yote-wali:tab:1:" + (JSON.parse(localStorage["yote-wali:settings"] ?? "{}").profile ?? "main")];
      const drawn = [...document.querySelectorAll(":is(#pieces, #motion) g:not(.taken) > use")].map((use) => use.href.baseVal);
      const labels = [...document.querySelectorAll("[data-square]")].map((cell) => cell.ariaLabel);
      seen.push([localStorage["yote-wali:game:" + game], board.dataset.position, drawn, labels]);
    }
  }
  return seen;
}
