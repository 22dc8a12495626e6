// For an editor that only a figure's Edit button shows, so that the build has not linked its styles.
import { linkSheet } from "../../link-sheet.ts";
import href from "./editors.css?url";

linkSheet(href);
