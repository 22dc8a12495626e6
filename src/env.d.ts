declare namespace App {
  interface Locals {
    /** Set by a note's page, for the components in its MDX. */
    note?: { language: import("./core/text.ts").Language; slug: string; solver?: string };
  }
}

/** The site's own `site.config.ts`. */
declare module "virtual:puri/site" {
  const site: import("./site/config.ts").Site;
  export default site;
}

declare module "virtual:puri/custom-css" {
  const addresses: string[];
  export default addresses;
}

/** The text of the files of `solvers/`, and of the stock figures. */
declare module "virtual:puri/sources" {
  export const files: import("./problems/sources.ts").TextFile[];
  export const stock: import("./problems/sources.ts").TextFile[];
}
