// Shows the template of Notice.astro.
export function listenForNotices(): void {
  const template = document.getElementById("notice") as HTMLTemplateElement;
  /** The notice that a script asked for, which it may take back. */
  let asked: Element | undefined;
  let isRefusalSaid = false;

  /** With no text, it says that storage is blocked or full. */
  function show(text?: string): Element {
    document.querySelector(".notice")?.remove();
    const notice = template.content.children[0].cloneNode(true) as Element;
    const [message, close] = notice.children;
    if (text) message.textContent = text;
    close.addEventListener("click", () => notice.remove());
    return document.body.appendChild(notice);
  }

  addEventListener("puri:notice", ({ detail }) => {
    asked?.remove();
    if (detail) asked = show(detail);
  });
  addEventListener("puri:stored", ({ detail: isStored }) => {
    if (isStored || isRefusalSaid) return;
    isRefusalSaid = true;
    show();
  });
}
