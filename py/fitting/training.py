"""Fitting small networks, and saving them as the product reads them."""

import json
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

import torch
from torch import Tensor, nn

SPEC = Path(__file__).resolve().parents[2] / "spec/bidding"


def network(sizes: Mapping[str, tuple[int, int]]) -> nn.ModuleDict:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    return nn.ModuleDict({name: nn.Linear(*size) for name, size in sizes.items()})


def fit(
    net: nn.ModuleDict,
    loss: Callable[[Tensor], Tensor],
    rows: int,
    steps: int,
    decay: float = 0.01,
    rate: float = 0.01,
    batch: int = 256,
) -> None:
    """`loss` takes row numbers. The last twentieth of the rows is held back, to report on."""
    held = rows - rows // 20
    optimiser = torch.optim.AdamW(net.parameters(), weight_decay=decay)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps)
    for _ in range(steps):
        optimiser.zero_grad()
        loss(torch.randint(held, (batch,))).backward()
        nn.utils.clip_grad_norm_(net.parameters(), 2)
        optimiser.step()
        schedule.step()
    with torch.no_grad():
        fitted, unseen = loss(torch.randint(held, (20000,))), loss(torch.arange(held, rows))
    print(f"loss {fitted:.4f} on fitted rows, {unseen:.4f} on those held back", file=sys.stderr)


def normal_loss(mean: Tensor, log_spread: Tensor, tricks: Tensor, variance: Tensor | float = 0.0) -> Tensor:
    return (log_spread + 0.5 * ((tricks - mean) ** 2 + variance) * torch.exp(-2 * log_spread)).mean()


def load(name: str) -> nn.ModuleDict:
    kept = {key: torch.tensor(rows) for key, rows in json.loads((SPEC / f"{name}.json").read_text()).items()}
    net = network({key: (rows.shape[1] - 1, len(rows)) for key, rows in kept.items()})
    for key, rows in kept.items():
        net[key].load_state_dict({"bias": rows[:, 0], "weight": rows[:, 1:]})
    return net


def save(net: nn.ModuleDict, name: str) -> None:
    """One line for each output of a layer: its bias, then its weights."""
    layers = []
    for key, layer in net.items():
        rows = torch.cat([layer.bias[:, None], layer.weight], 1).tolist()
        lines = ",\n".join(json.dumps([round(x, 3) for x in row], separators=(",", ":")) for row in rows)
        layers.append(f'"{key}": [\n{lines}\n]')
    (SPEC / f"{name}.json").write_text("{\n" + ",\n".join(layers) + "\n}\n")
