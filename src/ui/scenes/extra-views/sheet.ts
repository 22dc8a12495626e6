// For a view that no first frame holds, so that the build has not linked its styles.
import { linkSheet } from "../../link-sheet.ts";
import href from "./views.css?url";

linkSheet(href);
