"""Checks the first-rank shares of `polyelicit analyse` on real tables against plain sampling.

Usage: first_ranks.py DATA_FOLDER
"""
import csv
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
from built import COMMAND
from instances import GRADES, Array

DRAWS = 100_000
COMMAND_DRAWS = 10_000
MOST_ERRORS = 5  # Standard errors that a share may be off by, among thousands of shares.
TABLES = {  # The gains, then the costs.
    "gtcars.csv": ("hp,trq,mpg_h", "msrp"),
    "mpg.csv": ("displ,year,cty,hwy", ""),
    "Sacramento.csv": ("beds,baths,sqft", "price"),
    "diamonds.csv": ("carat,cut,color,clarity", "price"),
    "vans.csv": ("carryfying capacity,max velocity,travel range,engine power,engine torque,"
                 "battery capacity", "battery charging 100%,battery charging 80%,price"),
    "candy-data.csv": ("chocolate,fruity,caramel,winpercent", "sugarpercent,pricepercent"),
    "cars_us.csv": ("", "price,opCost,accelTime"),
    "train_choices.csv": ("", "price1,time1,change1,comfort1"),
}


def scaled_table(path: Path, gains: list[str], costs: list[str]) -> Array:
    with open(path, newline="", encoding="utf-8") as file:
        rows = [[row[name].strip() for name in gains + costs] for row in csv.DictReader(file)]
    values = np.array([[GRADES[name].index(text) if name in GRADES else float(text)
                        for name, text in zip(gains + costs, row)]
                       for row in rows if not {"", "NA"} & set(row)])
    values = values * np.repeat([1, -1], [len(gains), len(costs)])
    scaled: Array = (values - values.min(0)) / np.ptp(values, axis=0)
    return scaled


def sampled_shares(table: Array, model: str) -> Array:
    """Each row's share of wins under uniform weights; equal rows split theirs."""
    weights = np.random.default_rng(1).dirichlet(np.ones(table.shape[1]), DRAWS)
    if model == "owa":
        table, weights = np.sort(table, axis=1), -np.sort(-weights, axis=1)
    distinct, group, copies = np.unique(table, axis=0, return_inverse=True, return_counts=True)
    winners = [np.argmax(part @ distinct.T, axis=1) for part in np.split(weights, DRAWS // 50)]
    wins = np.bincount(np.concatenate(winners), minlength=len(distinct))
    shares: Array = (wins / copies / DRAWS)[group.ravel()]
    return shares


def command_shares(path: Path, gains: list[str], costs: str, model: str) -> Array:
    graded = [f"{name}={'<'.join(GRADES[name])}" if name in GRADES else name for name in gains]
    done = subprocess.run([COMMAND, "analyse", str(path), "--max", ",".join(graded), "--min", costs,
                           "--model", model, "--json"], capture_output=True, check=True)
    return np.array([row["first_rank"] for row in json.loads(done.stdout)["rows"]])


def compare(path: Path, model: str) -> bool:
    gains, costs = ([name for name in names.split(",") if name] for names in TABLES[path.name])
    ours = command_shares(path, gains, ",".join(costs), model)
    theirs = sampled_shares(scaled_table(path, gains, costs), model)
    share = np.clip((ours + theirs) / 2, 1 / COMMAND_DRAWS, 1 - 1 / COMMAND_DRAWS)
    errors = abs(ours - theirs) / np.sqrt(share * (1 - share) * (1 / DRAWS + 1 / COMMAND_DRAWS))
    print(f"{path.name:18} {model:13} {len(ours):6} {np.count_nonzero(ours):8} "
          f"{abs(ours - theirs).max():12.4f} {errors.max():10.1f}", flush=True)
    return bool(errors.max() <= MOST_ERRORS)


def main(folder: str) -> int:
    print(f"{'table':18} {'model':13} {'rows':>6} {'winners':>8} {'largest gap':>12} in errors")
    agree = [compare(Path(folder) / name, model)
             for name in TABLES for model in ("weighted_sum", "owa")]
    return 0 if all(agree) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 2 else __doc__)
