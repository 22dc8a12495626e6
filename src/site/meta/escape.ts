/** JSON that cannot end its `<script>` or open a comment in it, whatever its strings hold. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

/** What XML cannot hold even when escaped. */
const ILLEGAL = /(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

/** Text on one line, for XML. */
export function xmlSafe(text: string): string {
  return text.replace(/[\t\r\n]+/g, " ").replace(ILLEGAL, "");
}

export function cdata(text: string): string {
  return `<![CDATA[${text.replace(ILLEGAL, "").replaceAll("]]>", "]]]]><![CDATA[>")}]]>`;
}

export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
