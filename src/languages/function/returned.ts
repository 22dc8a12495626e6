const TOKEN = /("(?:\\.|[^"\\])*")|(-?\d[\d.]*(?:e[+-]?\d+)?)|\s+/gi;

function respelt(token: string, string?: string, number?: string): string {
  if (number) return /^(0|-?[1-9]\d*)$/.test(number) ? number : String(Number(number));
  try {
    return string ? JSON.stringify(JSON.parse(string)) : "";
  } catch {
    return token;
  }
}

/** JSON in one spelling, so that equal values are equal text: `[1.0, 2E1]` is `[1,20]`. A whole number keeps every digit. */
export const returnedValue = (json: string): string => json.replace(TOKEN, respelt);
