// Opens giscus in a frame when the reader asks. It speaks to the frame itself, so no script of
// giscus runs in the page, where the reader's work is stored.

/** What the frame sends under the key `giscus`. */
interface Report {
  resizeHeight?: number;
  signOut?: boolean;
  error?: string;
}

/** The key that giscus's own script uses. It has no `puri:` prefix, so an export leaves it out. */
const SESSION = "giscus-session";
/** A frame does not tell its page that it failed, so this much silence counts. A late answer still shows. */
const PATIENCE_MS = 12_000;
const SESSION_ENDED = /Bad credentials|Invalid state value|State has expired/;

function storedSession(): string {
  try {
    return JSON.parse(localStorage.getItem(SESSION) ?? '""');
  } catch {
    return "";
  }
}

function storeSession(value: string): void {
  try {
    if (value) localStorage.setItem(SESSION, JSON.stringify(value));
    else localStorage.removeItem(SESSION);
  } catch {
    // With storage blocked, the reader stays signed in on this page only.
  }
}

export function offerComments(section: HTMLElement): void {
  const offer = section.querySelector(".comments-offer") as HTMLElement;
  const notice = offer.querySelector("p") as HTMLElement;
  const widget = new URL(section.dataset.widget as string);
  const system = matchMedia("(prefers-color-scheme: dark)");
  const frame = document.createElement("iframe");
  frame.title = section.firstElementChild?.textContent ?? "";
  frame.allow = "clipboard-write";

  let session = "";
  let timer: ReturnType<typeof setTimeout> | undefined;

  function theme(): string {
    return document.documentElement.dataset.theme || (system.matches ? "dark" : "light");
  }

  function sendTheme(): void {
    if (!offer.hidden) return;
    frame.contentWindow?.postMessage({ giscus: { setConfig: { theme: theme() } } }, widget.origin);
  }

  function open(): void {
    session ||= storedSession();
    // A reader returns there from signing in. The real hash may hold their input, so it is not sent.
    const origin = `${location.origin}${location.pathname}#${section.id}`;
    // Out of the page, a frame changes its address without adding to the history.
    frame.remove();
    frame.src = `${widget}&${new URLSearchParams({ origin, session, theme: theme() })}`;
    frame.inert = true;
    section.append(frame);
    offer.hidden = false;
    notice.textContent = section.dataset.loading as string;
    clearTimeout(timer);
    timer = setTimeout(() => {
      notice.textContent = section.dataset.failed as string;
    }, PATIENCE_MS);
  }

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== widget.origin || !data?.giscus) return;
    const { resizeHeight, signOut, error = "" }: Report = data.giscus;
    if (session && (signOut || SESSION_ENDED.test(error))) {
      session = "";
      storeSession(session);
      open();
    } else if (resizeHeight) {
      frame.style.height = `${resizeHeight}px`;
      if (offer.hidden) return;
      clearTimeout(timer);
      frame.inert = false;
      if (offer.contains(document.activeElement)) frame.focus({ preventScroll: true });
      offer.hidden = true;
      // It may have changed while the frame loaded.
      sendTheme();
    }
  });
  offer.querySelector("button")?.addEventListener("click", open);
  system.addEventListener("change", sendTheme);
  new MutationObserver(sendTheme).observe(document.documentElement, {
    attributeFilter: ["data-theme"],
  });

  // A reader who comes back from signing in has already asked for the comments.
  const address = new URL(location.href);
  const granted = address.searchParams.get("giscus");
  if (granted) {
    session = granted;
    storeSession(session);
    address.searchParams.delete("giscus");
    history.replaceState(history.state, "", address);
    open();
  }
}
