import type { APIRoute, GetStaticPaths } from "astro";
import type { Logo } from "../../custom/logo.ts";
import { logos } from "../../custom/look.ts";

export const getStaticPaths: GetStaticPaths = async () =>
  (await logos()).map((logo) => ({ params: { name: logo.name }, props: { logo } }));

export const GET: APIRoute<{ logo: Logo }> = ({ props: { logo } }) =>
  new Response(new Uint8Array(logo.bytes), { headers: { "Content-Type": logo.type } });
