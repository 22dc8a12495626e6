import type { APIRoute, GetStaticPaths } from "astro";
import { allPrograms, programText } from "../../../code/regions.ts";

export const getStaticPaths: GetStaticPaths = async () =>
  (await allPrograms()).map((program) => ({
    params: { slug: program.slug, file: program.file },
    props: { ...program },
  }));

export const GET: APIRoute = async ({ props }) =>
  new Response(await programText(props.slug, props.language), {
    headers: { "Content-Type": "text/plain; charset=utf-8" },
  });
