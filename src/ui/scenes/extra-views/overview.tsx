import { addedViews } from "../context.ts";
import { OverviewView } from "../Overview.tsx";

addedViews.overview = OverviewView;
