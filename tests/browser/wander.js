// Acts at random, and returns what the board showed beside what was stored, at each step of play.
async ([seed, count]) => {
  const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const pick = (selector) => { const all = document.querySelectorAll(selector); return all[random(all.length)]; };
  const seen = [];
  for (let step = 0; step < count; step++) {
    const roll = random(100), sheet = !document.getElementById("shade").hidden;
    const keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", " ", "Escape"];
    const away = ":not([data-do=backup], [data-do=export], [data-do=picture], [data-do=print], form, rect)";
    if (roll < 5 && sheet) await new Promise((done) => { onpopstate = done; history.back(); });
    else if (sheet || roll < 22) pick(`${sheet ? "#sheet" : "#under"} :is(button, input)[data-do]${away}`).click();
    else if (roll < 27) document.querySelector("#tools [data-do=undo]")?.click();
    else if (roll < 40) pick("#board [tabindex='0']").dispatchEvent(new KeyboardEvent("keydown", { key: keys[random(7)], bubbles: true }));
    else pick("[data-square]").click();
    await new Promise((done) => setTimeout(done, 0));
    const [route] = history.state.split("|"), board = document.getElementById("board");
    if (route.startsWith("play/") && stage.classList.contains("play")) {
      const drawn = [...document.querySelectorAll(":is(#pieces, #motion) g:not(.taken) > use")].map((use) => use.href.baseVal);
      const labels = [...document.querySelectorAll("[data-square]")].map((cell) => cell.ariaLabel);
      seen.push([localStorage["yote-wali:game:" + route.slice(5)], board.dataset.position, drawn, labels]);
    }
  }
  return seen;
}
