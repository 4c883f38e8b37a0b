"""A trial is two models in many poses, aimed where engines fail."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement

import numpy as np
from scipy.spatial.transform import Rotation

from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.geometry.build import build_shape
from tests.geometry.exactness.axes import face_axes, farthest_point
from tests.geometry.exactness.models import FORMS, SCENERY_TYPES, TYPES, random_model
from tests.geometry.exactness.solids import Poses, convex_parts, solid_of, unit

PAIRS = [
    (dimensions, *pair)
    for dimensions, types in TYPES.items()
    for pair in combinations_with_replacement(types, 2)
    if not set(pair) <= set(SCENERY_TYPES[dimensions])
]
"""Every two shape types that can meet."""

_QUARTER_TURNS = {2: Rotation.create_group("C4").as_quat(), 3: Rotation.create_group("O").as_quat()}


@dataclass(frozen=True)
class Body:
    model: object
    poses: Poses
    dimensions: int

    @cached_property
    def built(self):
        return build_shape(self.model, self.dimensions, LevelLimits())

    @cached_property
    def parts(self):
        return convex_parts(self.model)

    @cached_property
    def solids(self):
        return [solid_of(part, self.dimensions) for part in self.parts]

    @cached_property
    def size(self):
        """Half the widest extent of the shape's bounds, plus how far they stand from its origin."""
        corners, solid = np.concatenate([solid.corners for solid in self.solids]), self.solids[0]
        low, high = corners.min(axis=0), corners.max(axis=0)
        return (max((high - low).max() / 2, solid.disc) + solid.radius + abs(low + high).max() / 2) * self.poses.scale

    @cached_property
    def tolerance(self):
        """This shape's share of the documented tolerance."""
        return 1e-12 * self.size + 2.0**-50 * abs(self.poses.position).max(axis=1)

    def at(self, poses):
        moved = Body(self.model, poses, self.dimensions)
        vars(moved).update(built=self.built, parts=self.parts, solids=self.solids)
        return moved

    def describe(self, row):
        position, rotation = self.poses.position[row].tolist(), self.poses.rotation[row].tolist()
        return f"{self.model.model_dump_json()} at {position}, turned {rotation}, scale {self.poses.scale!r}"


@dataclass(frozen=True)
class Trial:
    a: Body
    b: Body

    @property
    def dimensions(self):
        return self.a.dimensions

    @property
    def origin(self):
        return self.a.poses.position

    @property
    def tolerance(self):
        return self.a.tolerance + self.b.tolerance

    def __len__(self):
        return len(self.origin)

    def require(self, excess, promise):
        """Fails, with the worst case in full, unless no excess is above zero. NaN fails too."""
        excess = np.nan_to_num(np.asarray(excess, float), nan=np.inf, posinf=np.inf, neginf=-np.inf)
        row = excess.argmax()
        assert excess[row] <= 0, (
            f"{promise}: off by {excess[row]:.3g} with a tolerance of {self.tolerance[row]:.3g}, in "
            f"{(excess > 0).sum()} of {len(self)}\na: {self.a.describe(row)}\nb: {self.b.describe(row)}"
        )


def _one_of(rng, *choices):
    """Each row from one of the choices."""
    stacked = np.stack(np.broadcast_arrays(*choices))
    return stacked[rng.integers(len(choices), size=stacked.shape[1]), np.arange(stacked.shape[1])]


def _small(rng, count):
    """From well below rounding to plainly visible, of either sign."""
    return 10 ** -rng.uniform(1, 16, (count, 1)) * rng.choice([-1, 1], (count, 1))


def random_vectors(rng, count, dimensions):
    return rng.normal(size=(count, 3)) * (np.arange(3) < dimensions)


def random_turns(rng, count, dimensions, angle=2.0):
    return Rotation.from_rotvec(rng.normal(size=(count, 3)) * angle * ([0, 0, 1] if dimensions == 2 else 1))


def _rotations(rng, count, dimensions):
    """For `a` and `b`: unturned, parallel, sharing one axis, all but parallel, or unrelated."""
    identity = np.tile([0.0, 0.0, 0.0, 1.0], (count, 1))
    quarter = rng.choice(_QUARTER_TURNS[dimensions], count)
    first = _one_of(rng, identity, rng.permutation(quarter), random_turns(rng, count, dimensions).as_quat())
    spin = Rotation.from_rotvec(rng.normal(size=(count, 1)) * np.eye(3)[2 if dimensions == 2 else 1]).as_quat()
    relative = Rotation.from_quat(_one_of(rng, identity, identity, quarter, spin))
    tilt = _one_of(rng, np.zeros((count, 1)), 0.0, _small(rng, count), 2.0)
    return first, (Rotation.from_quat(first) * relative * random_turns(rng, count, dimensions, tilt)).as_quat()


def _offsets(rng, a, b):
    """Ways from `a` to `b`: in exact touch, all but touching, sunk in, centred, on a lattice, or anywhere near."""
    count, dimensions = len(a.poses.position), a.dimensions
    one, other = (body.solids[rng.integers(len(body.solids))].placed(body.poses, 0.0) for body in (a, b))
    anywhere = unit(random_vectors(rng, count, dimensions))
    faces = np.concatenate([face_axes(one, other, dimensions), anywhere[:, None]], axis=1)
    face = faces[np.arange(count), rng.integers(faces.shape[1], size=count)] * rng.choice([-1, 1], (count, 1))
    axis = _one_of(rng, anywhere, np.where(face.any(axis=1, keepdims=True), face, anywhere))
    touching = farthest_point(one, axis, rng) - farthest_point(other, -axis, rng)
    centred = one.corners.mean(axis=1) - other.corners.mean(axis=1)
    smaller, larger = sorted([a.size or b.size or 1.0, b.size or a.size or 1.0])
    return _one_of(
        rng,
        touching,
        touching + axis * _small(rng, count) * larger,
        touching + axis * rng.uniform(-1, 0.5, (count, 1)) * smaller,
        centred + random_vectors(rng, count, dimensions) * _one_of(rng, _small(rng, count), 0.0) * larger,
        np.round(random_vectors(rng, count, dimensions) * 2) / 2 * a.poses.scale,
        centred + random_vectors(rng, count, dimensions) * larger * 0.6,
    )


def trial_of(rng, model_a, model_b, dimensions, count, scales=(1.0, 1.0)):
    turns, unmoved = _rotations(rng, count, dimensions), np.zeros((count, 3))
    a = Body(model_a, Poses(unmoved, turns[0], scales[0]), dimensions)
    b = Body(model_b, Poses(unmoved, turns[1], scales[1]), dimensions)
    somewhere = random_vectors(rng, count, dimensions)
    origin = _one_of(rng, unmoved, unmoved, somewhere * 10, somewhere * 1e6)
    return Trial(a.at(a.poses._replace(position=origin)), b.at(b.poses._replace(position=origin + _offsets(rng, a, b))))


def random_trial(seed, pair, count):
    """The same trial for the same arguments. Any eight seeds in a row give every form and every kind of scale."""
    dimensions, *types = pair
    rng = np.random.default_rng([seed, PAIRS.index(pair)])
    forms = [FORMS[seed % 4], FORMS[seed % 4] if rng.random() < 0.6 else rng.choice(FORMS)]
    models = [
        random_model(rng, kind, dimensions, form) for kind, form in zip(types, rng.permutation(forms), strict=True)
    ]
    if types[0] == types[1] and rng.random() < 0.2:
        models[1] = models[0]
    scales = [(1.0, 1.0), rng.uniform(0.3, 3, 2), (1.0, 1.0), rng.permutation([1e-3, 1e3])][(seed + seed // 4) % 4]
    return trial_of(rng, *models, dimensions, count, [float(scale) for scale in scales])
