// The views that a traced run needs beside the usual ones. Importing this adds them.
import "./extra-views/array.tsx";
import "./extra-views/graph.tsx";
import "./extra-views/number-line.tsx";
import "./extra-views/overview.tsx";
import "./extra-views/pile.tsx";
import "./extra-views/tree.tsx";
import "./trace-views/entries.tsx";
import "./trace-views/panels.tsx";
