import { addSheet } from "../../sheets.ts";
import styles from "./large.css?inline";

export { CellWindow } from "./CellWindow.tsx";
export { LineChoice } from "./LineChoice.tsx";

addSheet(styles);
