export { MacPanel } from "./MacPanel";
