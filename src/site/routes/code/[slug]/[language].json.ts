import type { APIRoute, GetStaticPaths } from "astro";
import { allPrograms, regionsOf } from "../../../code/regions.ts";

export const getStaticPaths: GetStaticPaths = async () =>
  (await allPrograms()).map((program) => ({
    params: { slug: program.slug, language: program.language.listing.extension },
    props: { ...program },
  }));

export const GET: APIRoute = async ({ props }) =>
  Response.json(await regionsOf(props.slug, props.language));
