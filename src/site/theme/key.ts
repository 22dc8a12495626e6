/** Holds "light" or "dark". With neither, the site follows the system. */
export const THEME_KEY = "puri:1:theme";
