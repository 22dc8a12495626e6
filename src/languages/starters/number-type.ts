/** The type that holds all of these whole numbers. */
export const wholeType = (values: number[]): "int" | "long" =>
  values.some((value) => Math.abs(value) >= 2 ** 31) ? "long" : "int";

/** The type that holds all of these numbers, as they are written: `1.0` is a double. */
export const numberType = (written: string[]): "int" | "long" | "double" =>
  written.some((each) => /[.e]/i.test(each)) ? "double" : wholeType(written.map(Number));
