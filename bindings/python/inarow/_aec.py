"""The PettingZoo environment."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import _episode
from ._core import Position

_SIDES = {"player_1": "X", "player_2": "O"}
_OTHER = {"player_1": "player_2", "player_2": "player_1"}


class AECGame(AECEnv):  # type: ignore[misc]
    """See `inarow.env`."""

    metadata = {"name": "inarow_v0", "render_modes": _episode.RENDER_MODES, "is_parallelizable": False}

    def __init__(self, game: str, render_mode: str | None) -> None:
        super().__init__()
        self.position = Position(game)
        self.render_mode = _episode.checked_render_mode(render_mode)
        self.possible_agents = list(_SIDES)
        cells = len(self.position.mask())
        boxes = {"observation": self.position.observation().shape, "action_mask": (cells,)}
        self.observation_spaces = {
            agent: spaces.Dict({name: spaces.Box(0, 1, shape, np.int8) for name, shape in boxes.items()})
            for agent in _SIDES
        }
        self.action_spaces: dict[str, spaces.Space[Any]] = {agent: spaces.Discrete(cells) for agent in _SIDES}
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.position = Position(self.position.game)
        self.agents = list(_SIDES)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(_SIDES, 0)
        self._cumulative_rewards = dict.fromkeys(_SIDES, 0)
        self.terminations = dict.fromkeys(_SIDES, False)
        self.truncations = dict.fromkeys(_SIDES, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _SIDES}

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        side = _SIDES[agent]
        mask = self.position.mask().view(np.int8)
        if self.position.to_move != side or self.terminations.get(agent, True):
            mask[:] = 0
        return {"observation": self.position.observation(side), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        agent = self.agent_selection
        if not self.agents:
            raise RuntimeError("the game is over; call reset")
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{agent} is to move, and needs an action")
        if not _episode.try_action(self.position, action):
            self.infos[agent] = {"illegal": True}
            self._end(_SIDES[_OTHER[agent]])
        elif self.position.to_move is None:
            self._end(_episode.WINNERS.get(self.position.state))
        # Under renju, X passes by itself when it has only fouls left.
        moves_again = self.position.to_move == _SIDES[agent] and not self.terminations[agent]
        self.agent_selection = agent if moves_again else _OTHER[agent]
        if self.render_mode == "human":
            self.render()

    def _end(self, winner: str | None) -> None:
        if winner:
            self.rewards = {agent: 1 if side == winner else -1 for agent, side in _SIDES.items()}
        self.terminations = dict.fromkeys(_SIDES, True)
        self._accumulate_rewards()

    def render(self) -> str | None:
        return _episode.render(self.position, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""
