"""Trains the reader's adapter. See README.md."""

import argparse
import time
from pathlib import Path
from random import Random

import torch
from examples import Example, examples_of, lookalikes_in, made_up_examples
from gists import projection_for
from network import ANSWERS, ENTAILS, Network
from safetensors.torch import load_file, save_file
from stories import training_stories
from torch import Tensor

from lastwords.reader.model.vocabulary import Vocabulary
from lastwords.storage.model.base import fetch_base
from lastwords.storage.model.installing import ADAPTER, base_folder
from lastwords.storage.model.pruning import add_gists, directions_of

BATCH = 32
WARM_UP = 60
MADE_UP = 1200
SMOOTHING = 0.01
_ALLOWED = {
    "wrong": (1, 0, 0, 0, 0),
    "knows": (0, 1, 0, 0, 0),
    "nothing": (0, 0, 1, 0, 0),
    "not knows": (1, 0, 1, 0, 0),
    "answers": (0, 0, 0, 1, 0),
    "silent": (0, 0, 0, 0, 1),
}

Batch = list[tuple[list[int], str]]


def batches_of(examples: list[Example], vocabulary: Vocabulary, random: Random) -> list[Batch]:
    """Pairs of one length go together, so that little time is spent on padding."""
    encoded = [(vocabulary.of_pair(*pair), str(label)) for pair, label in examples]
    encoded.sort(key=lambda each: len(each[0]) + random.random())
    batches = [encoded[start : start + BATCH] for start in range(0, len(encoded), BATCH)]
    random.shuffle(batches)
    return batches


def logits_of(network: Network, pairs: list[list[int]]) -> Tensor:
    rows = torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, pairs)), batch_first=True)
    with torch.autocast("cpu", torch.bfloat16, enabled=network.is_halved):
        return network(rows).float()


@torch.no_grad()
def most_deceiving(network: Network, lookalikes: list[Example], vocabulary: Vocabulary) -> list[Example]:
    """The fifth of them that the network is readiest to accept."""
    encoded = {each: vocabulary.of_pair(*each.pair) for each in lookalikes}
    by_length = sorted(encoded, key=lambda each: len(encoded[each]))
    chances: dict[Example, float] = {}
    for start in range(0, len(by_length), BATCH):
        batch = by_length[start : start + BATCH]
        logits = logits_of(network, [encoded[each] for each in batch])
        chances |= zip(batch, logits[:, :ANSWERS].softmax(1)[:, ENTAILS].tolist(), strict=True)
    return sorted(chances, key=chances.__getitem__, reverse=True)[: len(chances) // 5]


def loss_of(network: Network, batch: Batch) -> Tensor:
    logits = logits_of(network, [ids for ids, _ in batch])
    stated, answered = logits[:, :ANSWERS], logits[:, ANSWERS:]
    chances = torch.cat([stated.softmax(1), answered.sigmoid(), (-answered).sigmoid()], dim=1)
    allowed = torch.tensor([_ALLOWED[label] for _, label in batch])
    right = (chances * allowed).sum(1).clamp(1e-6, 1 - 1e-6)
    return -((1 - SMOOTHING) * right.log() + SMOOTHING * (1 - right).log()).mean()


def train(network: Network, batches: list[Batch], rate: float, out: Path) -> None:
    weights = list(network.adapter.values())
    optimizer = torch.optim.AdamW(weights, lr=rate, betas=(0.9, 0.99), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / WARM_UP, 1, 1.5 * (1 - step / len(batches)))
    )
    started, losses = time.monotonic(), []
    for step, batch in enumerate(batches, 1):
        loss = loss_of(network, batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        losses.append(loss.item())
        if step % 100 == 0 or step == len(batches):
            save_file({name: value.detach().half() for name, value in network.adapter.items()}, out)
            minutes = (time.monotonic() - started) / 60
            print(
                f"{step}/{len(batches)}  loss {sum(losses) / len(losses):.3f}  {minutes:.0f} min", flush=True
            )
            losses.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ADAPTER, help="written after every 100 steps")
    parser.add_argument("--resume", type=Path, help="an adapter to go on from")
    parser.add_argument("--passes", type=int, default=4)
    parser.add_argument("--steps", type=int, help="take no more than this")
    parser.add_argument("--rate", type=float, default=8e-4)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bfloat16", action="store_true", help="quicker, on a processor that has it")
    options = parser.parse_args()

    torch.manual_seed(options.seed)
    random = Random(options.seed)
    fetch_base(base_folder(), lambda what, done: None)
    network = Network(base_folder(), is_halved=options.bfloat16)
    vocabulary = Vocabulary(network.pieces)
    if options.resume:
        network.adapter = {
            name: each.float().requires_grad_() for name, each in load_file(options.resume).items()
        }
    stories, batches = training_stories(), []
    embeddings = network.embeddings.numpy()
    projection = projection_for(stories, vocabulary, torch.from_numpy(directions_of(embeddings)))
    network.adapter["gist.projection"] = projection
    add_gists(network.pieces, embeddings, projection.numpy())
    lookalikes = [each for story in stories for each in lookalikes_in(story, vocabulary)]
    deceiving = most_deceiving(network, lookalikes, vocabulary)
    for _ in range(options.passes):
        examples = [each for story in stories for each in examples_of(story, vocabulary, random)]
        examples += [*made_up_examples(MADE_UP, random), *deceiving]
        batches += batches_of(examples, vocabulary, random)
    train(network, batches[: options.steps], options.rate, options.out)


if __name__ == "__main__":
    main()
