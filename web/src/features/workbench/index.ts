export { Workbench, type WorkbenchHandle } from "./Workbench";
