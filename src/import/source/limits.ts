export const NOTE_MEGABYTES = 2;
export const IMAGE_MEGABYTES = 20;
