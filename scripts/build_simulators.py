"""Fill the cache with every cipher's simulated boards: `--device sim`'s, and `simulate`'s."""

from concurrent.futures import ThreadPoolExecutor

from speckbox_model.catalog import CATALOG
from speckbox_soc.sim.build import build_simulator, fast_config, simulated_config

if __name__ == "__main__":
    configs = [fast_config(cipher) for cipher in CATALOG]
    configs += [simulated_config([cipher]) for cipher in CATALOG]
    with ThreadPoolExecutor(max_workers=2) as pool:
        for build in pool.map(build_simulator, configs):
            print(f"{build.config.ciphers[0]}: {build.folder}", flush=True)
