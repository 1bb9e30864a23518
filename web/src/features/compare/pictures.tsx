/** The page's charts as standalone SVG, for the docs: see `scripts/charts.js`. */

import { renderToStaticMarkup } from "react-dom/server";

import type { BenchReport } from "@/api/types";
import tokens from "@/styles/tokens.css?raw";
import plot from "@/ui/plot/plot.css?raw";

import { EnergyChart } from "./EnergyChart";
import { FrontChart } from "./FrontChart";
import { InterfaceChart } from "./InterfaceChart";
import { StagesChart } from "./StagesChart";
import { USUAL_COUNTING as counting } from "./toggles";
import { TogglesChart } from "./TogglesChart";

const WIDTH = 820;
const MARGIN = 16;

/** By file name. */
export function pictures(report: BenchReport): Record<string, string> {
  const shared = { report, cores: report.cores, width: WIDTH };
  const charts = {
    "front-ice40": <FrontChart {...shared} chip="ice40" withPublished={false} />,
    "front-ecp5": <FrontChart {...shared} chip="ecp5" withPublished={false} />,
    published: <FrontChart {...shared} chip="ecp5" withPublished />,
    stages: <StagesChart {...shared} chip="ecp5" />,
    toggles: <TogglesChart {...shared} counting={counting} />,
    energy: <EnergyChart {...shared} counting={counting} />,
    interfaces: <InterfaceChart {...shared} />,
  };
  return Object.fromEntries(
    Object.entries(charts).map(([name, chart]) => [
      `${name}.svg`,
      alone(renderToStaticMarkup(chart)),
    ]),
  );
}

/** With a background and a margin of its own, and the page's styles, light and dark. */
function alone(chart: string): string {
  const inner = Number(/viewBox="0 0 \d+ (\d+)"/.exec(chart)?.[1]);
  const [width, height] = [WIDTH + 2 * MARGIN, inner + 2 * MARGIN];
  const place = `x="${MARGIN}" y="${MARGIN}" width="${WIDTH}" height="${inner}"`;
  const styles = `${tokens}${plot}.ground{fill:var(--surface)}`
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/\s+/g, " ");
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<style>${styles}</style>`,
    `<rect class="ground" width="100%" height="100%" rx="8"/>`,
    chart.replace("<svg ", `<svg ${place} `).replaceAll("><g ", ">\n<g "),
    "</svg>\n",
  ].join("\n");
}
