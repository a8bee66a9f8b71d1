// Hides and shows a tab. A headless browser's tabs are always visible, so the page is only told so.

export function setHidden(game, hidden) {
  return game.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
