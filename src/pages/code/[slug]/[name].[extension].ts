import type { APIRoute, GetStaticPaths } from "astro";
import { codeLanguages } from "../../../core/listing.ts";
import { allPrograms, programText } from "../../../site/code/regions.ts";

export const getStaticPaths: GetStaticPaths = () =>
  allPrograms().map((program) => {
    const [name, extension] = codeLanguages[program.language].program.split(".");
    return { params: { slug: program.slug, name, extension }, props: program };
  });

export const GET: APIRoute = ({ props }) =>
  new Response(programText(props.slug, props.language), {
    headers: { "Content-Type": "text/plain; charset=utf-8" },
  });
