// Importing this adds every view, for the build. A page gets only those that its figures use.
import "./trace-views.ts";

import.meta.glob("./extra-views/*.tsx", { eager: true });
