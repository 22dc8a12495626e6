import { root } from "astro:config/server";
import { copyFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { APIRoute, GetStaticPaths } from "astro";
import { localized } from "../../../core/messages.ts";
import { writeDirect } from "../../build/write-direct.ts";
import { developing } from "../../content/per-build.ts";
import { openCardCache, rasterise } from "../../meta/cards/cache.ts";
import { allCards, svgOf } from "../../meta/cards/catalogue.ts";
import type { Card } from "../../meta/cards/draw.ts";

/** A build writes its cards here. The development server draws one when it is asked for. */
export const getStaticPaths: GetStaticPaths = async () => {
  const cards = [...(await allCards())];
  if (developing) return cards.map(([name, card]) => ({ params: { name }, props: { card } }));

  const cache = await openCardCache(fileURLToPath(new URL(".cache/cards/", root)), svgOf);
  for (const [name, card] of cards) {
    const drawn = await cache.fileOf(card);
    writeDirect(`cards/${name}.png`, (file) => copyFileSync(drawn, file));
  }
  const { drawn, reused } = await cache.close();
  console.log(
    localized({
      en: `Share cards: ${drawn} drawn, ${reused} reused`,
      ko: `공유 카드: ${drawn}장 새로 그림, ${reused}장 재사용`,
    }),
  );
  return [];
};

export const GET: APIRoute<{ card: Card }> = async ({ props }) => {
  const png = await rasterise(svgOf(props.card));
  return new Response(new Uint8Array(png), { headers: { "Content-Type": "image/png" } });
};
