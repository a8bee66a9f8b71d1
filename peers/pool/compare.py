"""Times a bullet pool's step, beside a plain loop that does less and a copy of that loop's array.

`docs/bullets.md` describes the work, and `engine/benches/pool.rs` does it.
"""

import json
import subprocess

from peers.report import Report, Table, build_here


def measure() -> Report:
    bench = build_here("--bench", "pool")
    rows = []
    for line in subprocess.check_output([bench], text=True).splitlines():
        figures = json.loads(line)
        times = [f"{figures[name]:.2f}" for name in ["pool_ns", "plain_ns", "copy_ns"]]
        rows.append([f"{figures['bullets']:,}", *times])
    return Report({"pool": Table(["bullets", "pool", "plain loop", "copy"], rows)})
