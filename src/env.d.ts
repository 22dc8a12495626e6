declare namespace App {
  interface Locals {
    /** Set by a note's page, for the components in its MDX. */
    note?: { language: import("./core/text.ts").Language; slug: string; solver?: string };
  }
}
