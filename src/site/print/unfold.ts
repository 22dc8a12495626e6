// For browsers without ::details-content, which unfolds them in print.css.
addEventListener("beforeprint", () => {
  for (const fold of document.querySelectorAll<HTMLDetailsElement>("details:not([open])")) {
    fold.open = true;
    addEventListener("afterprint", () => fold.removeAttribute("open"), { once: true });
  }
  for (const image of document.images) image.loading = "eager";
});
