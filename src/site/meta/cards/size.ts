/** The size, in pixels, that every link preview shows uncropped. */
export const CARD = { width: 1200, height: 630 } as const;
