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
