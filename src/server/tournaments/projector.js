// Turns to the next page now and then. While the server is away, the last one stays up.
const SECONDS_A_PAGE = 8;

/** @returns {Promise<void>} */
async function turnPage() {
  const next = document.querySelector("main")?.dataset.next ?? "1";
  const response = await fetch(`${location.pathname}?page=${next}&lang=${document.documentElement.lang}`, { signal: AbortSignal.timeout(1000 * SECONDS_A_PAGE) });
  if (!response.ok) return;
  document.body.replaceWith(new DOMParser().parseFromString(await response.text(), "text/html").body);
}

setInterval(() => turnPage().catch(() => {}), 1000 * SECONDS_A_PAGE);
