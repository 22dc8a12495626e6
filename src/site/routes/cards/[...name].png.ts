import { root } from "astro:config/server";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { APIRoute, GetStaticPaths } from "astro";
import { localized } from "../../../core/messages.ts";
import { developing } from "../../content/per-build.ts";
import { openCardCache, rasterise } from "../../meta/cards/cache.ts";
import { allCards, svgOf } from "../../meta/cards/catalogue.ts";
import type { Card } from "../../meta/cards/draw.ts";

/** A build draws its cards beforehand. The development server draws one when it is asked for. */
type Props = { file: string } | { card: Card };

export const getStaticPaths: GetStaticPaths = async () => {
  const cards = [...(await allCards())];
  if (developing) return cards.map(([name, card]) => ({ params: { name }, props: { card } }));

  const cache = await openCardCache(fileURLToPath(new URL(".cache/cards/", root)));
  const paths = [];
  for (const [name, card] of cards) {
    paths.push({ params: { name }, props: { file: await cache.fileOf(svgOf(card)) } });
  }
  const { drawn, reused } = await cache.close();
  console.log(
    localized({
      en: `Share cards: ${drawn} drawn, ${reused} reused`,
      ko: `공유 카드: ${drawn}장 새로 그림, ${reused}장 재사용`,
    }),
  );
  return paths;
};

export const GET: APIRoute<Props> = async ({ props }) => {
  const png = await ("file" in props ? readFile(props.file) : rasterise(svgOf(props.card)));
  return new Response(new Uint8Array(png), { headers: { "Content-Type": "image/png" } });
};
