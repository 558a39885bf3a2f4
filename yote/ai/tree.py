"""The alpha-beta search below the root.

Each ply has one long-lived generator that searches a node, and `Tree.run` passes control
between them. That explicit stack lets the search pause at any node, allocates nothing, and
keeps clear of MicroPython's recursion limit. The node is one function because calls are dear.
"""

from heapq import heappop, heappush

from yote.ai import knowledge
from yote.ai.endings import LOSS, MOST_PIECES, UNKNOWN, Endings
from yote.ai.knowledge import PLAYS_ON, stock
from yote.ai.movegen import MOST_MOVES, NO_REMOVAL, path_tables
from yote.ai.scores import DECIDED, ENDED, INFINITE, SOLVED, WIN
from yote.board import BIT
from yote.game import Game
from yote.position import Position
from yote.rules.common import QUIET_LIMIT, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    Node = Generator["int | None", "int | None", None]

MOST_PLIES = 48
_SLOTS = 32749  # a prime
_AT_LEAST, _AT_MOST, _EXACT = 1, 2, 3
_PAST = QUIET_LIMIT + 2  # room for the game's positions, before the search's own

# Pruning, in the evaluation's units. A margin is a base and a step for each ply of depth.
_SAFE_MARGIN, _SAFE_STEP = 14, 7  # so far above beta, a position is not searched
_FUTILE_MARGIN, _FUTILE_STEP = 12, 6  # so far below alpha, a move is not searched
_DOUBTFUL = 20  # so far below the best-looking move, a move is searched less deeply
_SETTLE_MARGIN = 30
_SETTLE_PLIES = 2


def _slot(own: int, other: int, mine: int) -> int:
    return (own % 1048573 * 509 + other % 1048571 * 257 + mine * 4099) % _SLOTS


def _solved(entry: int, pieces: int, quiet: int) -> int:
    plies = entry % LOSS
    if not entry or quiet + plies > QUIET_LIMIT:
        return 0
    score = SOLVED + 200 * (MOST_PIECES - pieces) - quiet - plies
    return -score if entry >= LOSS else score


class Tree:
    """The tables that a search works in. They serve one search at a time, of either game.

    They are large, so whoever searches often keeps one Tree and hands it to each search in turn.
    """

    def __init__(self) -> None:
        self.searches = 0  # how many have had the tables: only the last may use them
        self.nodes = 0  # positions evaluated or entered
        self.endings: Endings | None = None
        self._rules: Rules | None = None
        self._moved, self._jumped = path_tables()
        # The transposition table: both sides' squares, then hands and move, then the result.
        self._table = [[0] * _SLOTS for _ in range(4)]
        self._blank = [0] * _SLOTS
        self._path = [[0] * (_PAST + MOST_PLIES + 1) for _ in range(2)]
        self._visited = [0] * _SLOTS  # how many positions on the path have this slot
        self._killers = [0] * (MOST_PLIES + 1)
        self._captures = [0] * MOST_MOVES
        self._call = [0] * 9  # the arguments for the next node
        self._contempt = 0
        self._nodes_by_ply: list[Node] = []
        self._ply = 0

    def reset(self, game: Game, contempt: int) -> None:
        """Forgets all but the game's history, so that no search depends on an earlier one."""
        self.searches += 1
        self._follow(game.rules)
        self.nodes, self._contempt = 0, contempt
        self._table[3][:] = self._visited[:] = self._blank
        self._killers[:] = [0] * len(self._killers)
        self._path[0][:] = self._path[1][:] = [0] * len(self._path[0])
        for back, position in enumerate(reversed(game.positions[-1 - game.position.quiet :])):
            own, other = position.own, position.other
            self._path[0][_PAST - back], self._path[1][_PAST - back] = own, other
            self._visited[_slot(own, other, stock(position, position.turn))] += 1
        self._nodes_by_ply = []  # an abandoned search leaves its generators in mid-node

    def _follow(self, rules: Rules) -> None:
        known = self._rules
        if known and known.name == rules.name and known.house_rules == rules.house_rules:
            return
        self._evaluate = knowledge.evaluator_for(rules)
        self._list_moves = knowledge.move_lister(rules)
        self._verdicts = knowledge.verdicts(rules, False)
        self._blocked = knowledge.verdicts(rules, True)
        self._rules = rules

    def static(self, position: Position) -> int:
        turn = position.turn
        mine, theirs = stock(position, turn), stock(position, 1 - turn)
        return self._evaluate(position.own, position.other, mine, theirs)

    def arguments(self, position: Position) -> list[int]:
        """What `begin` needs to know of a position one move from the root."""
        turn = position.turn
        mine, theirs = stock(position, turn), stock(position, 1 - turn)
        return [position.own, position.other, mine, theirs, position.quiet, self.static(position)]

    def begin(self, arguments: list[int], depth: int, alpha: int, beta: int) -> None:
        call = self._call
        for index in range(6):
            call[index] = arguments[index]
        call[6], call[7], call[8] = depth, alpha, beta
        self._ply = 0

    def run(self, pause_at: int) -> "int | None":
        """The score of the position begun, or None on reaching `pause_at` nodes: call again."""
        stack, ply = self._nodes_by_ply, self._ply
        score = None
        while True:
            if score is None:
                if self.nodes >= pause_at:
                    self._ply = ply
                    return None
                if ply == len(stack):
                    stack.append(self._node(ply + 1))
                score = next(stack[ply])
            else:
                score = stack[ply].send(score)
            if score is None:
                ply += 1
            elif ply:
                ply -= 1
            else:
                return score

    def best_reply(self, position: Position) -> int:
        """The move that the table holds for a position, or 0."""
        own, other = position.own, position.other
        slot = _slot(own, other, stock(position, position.turn))
        owns, others, moves, results = self._table
        known = results[slot] and owns[slot] == own and others[slot] == other
        return moves[slot] & 32767 if known else 0

    def _settle(self, own: int, other: int, mine: int, theirs: int, static: int, ply: int) -> int:
        """Quiescence: follows the best-looking capture of each side in turn."""
        moves, evaluate, verdicts = self._captures, self._evaluate, self._verdicts
        sign = 1
        for _ in range(_SETTLE_PLIES):
            n = self._list_moves(moves, own, other, mine & 15, False)
            if not n:
                break
            self.nodes += n
            static, next_own, next_other, left = INFINITE, 0, 0, 0
            for index in range(n):
                move = moves[index]
                jumped, removed = self._jumped[move & 1023], BIT[move >> 10]
                left = theirs - (32 if jumped and removed else 16)
                verdict = verdicts[left & 240 | mine >> 4]
                if verdict != PLAYS_ON:
                    return -sign * verdict * (WIN - ply - 1)
                a, b = other ^ jumped ^ removed, own ^ self._moved[move & 1023]
                score = evaluate(a, b, left, mine)
                if score < static:
                    static, next_own, next_other = score, a, b
            own, other, theirs = next_own, next_other, mine
            mine, sign, ply = left, -sign, ply + 1
        return sign * static

    def _node(self, ply: int) -> "Node":
        """Searches node after node: yields None to have a child searched, then its own score."""
        call, evaluate, list_moves = self._call, self._evaluate, self._list_moves
        moved, jumps, verdicts, visited = self._moved, self._jumped, self._verdicts, self._visited
        owns, others, table_moves, results = self._table
        path_own, path_other = self._path
        killers, settle = self._killers, self._settle
        draw = self._contempt if ply & 1 else -self._contempt
        here, moves = _PAST + ply, [0] * MOST_MOVES
        queue: list[int] = []
        while True:
            own, other, mine, theirs, quiet, static, depth, alpha, beta = call
            self.nodes += 1

            # The rules' endings, where any repetition counts as a draw, and the solved ones.
            verdict = verdicts[mine & 240 | theirs >> 4]
            if verdict != PLAYS_ON:
                if not list_moves(moves, own, other, mine & 15, True):
                    verdict = self._blocked[mine & 240 | theirs >> 4]
                yield verdict * (WIN - ply) or draw
                continue
            slot = (own % 1048573 * 509 + other % 1048571 * 257 + mine * 4099) % _SLOTS
            if visited[slot]:
                back = here - 4
                while back >= here - quiet and (path_own[back] != own or path_other[back] != other):
                    back -= 2
                if back >= here - quiet:
                    yield draw
                    continue
            if quiet >= QUIET_LIMIT:
                blocked = not list_moves(moves, own, other, mine & 15, True)
                yield (blocked and self._blocked[mine & 240 | theirs >> 4] * (WIN - ply)) or draw
                continue
            prunes = alpha > -DECIDED and beta < DECIDED
            if mine + theirs <= MOST_PIECES << 4 and self.endings and not (mine | theirs) & 15:
                entry = self.endings.probe(own, other, mine >> 4, theirs >> 4)
                if entry != UNKNOWN:
                    yield _solved(entry, mine + theirs >> 4, quiet) or draw
                    continue
                depth, prunes = 1, False  # every move leads into a table
            if depth <= 0 or ply == MOST_PLIES:
                yield settle(own, other, mine, theirs, static, ply)
                continue

            # What the table knows, and positions that are far too good already.
            hands, first = (mine & 15) << 19 | (theirs & 15) << 15, 0
            result = results[slot]
            if result and owns[slot] == own and others[slot] == other:
                first = table_moves[slot] ^ hands
                if first > 32767:
                    first = 0
                elif result >> 2 & 63 >= depth and beta - alpha == 1:
                    score = result >> 8
                    if score > ENDED or score < -ENDED:
                        score -= ply if score > 0 else -ply
                    if result & (_AT_LEAST if score >= beta else _AT_MOST):
                        yield score
                        continue
            if prunes and depth <= 4 and static - _SAFE_MARGIN - _SAFE_STEP * depth >= beta:
                yield static - _SAFE_MARGIN
                continue
            n = list_moves(moves, own, other, mine & 15, True)
            if not n:
                yield self._blocked[mine & 240 | theirs >> 4] * (WIN - ply) or draw
                continue
            if not first and moves[0] >= NO_REMOVAL:
                moves[n] = first = killers[ply]
                if moves.index(first) == n:
                    first = 0

            # The table's move or the killer goes first. If that is not enough, every other
            # move is evaluated, removals included, and they are searched best first.
            path_own[here], path_other[here] = own, other
            visited[slot] += 1
            best, best_move, floor, tried, top = -INFINITE, 0, alpha, 0, INFINITE
            index, last = (-1 if first else 0), n
            while True:
                ranking = 0 <= index < last
                if index < last:
                    move = moves[index] if ranking else first
                    index += 1
                    if ranking and move == first:
                        continue
                elif queue:
                    guess = heappop(queue)
                    move, guess = guess & 32767, guess >> 15
                    index += 1
                else:
                    break
                b, taken = own ^ moved[move & 1023], jumps[move & 1023]
                left, after = theirs, mine
                if taken or move < NO_REMOVAL:
                    left -= 32 if taken and move < NO_REMOVAL else 16
                    taken |= BIT[move >> 10]
                elif move & 31 == 30:
                    after -= 1
                a = other ^ taken
                if index <= last:
                    self.nodes += 1
                    guess = evaluate(a, b, left, after) if left else -WIN
                    # At the last ply, a move that looks good enough is tried at once.
                    if ranking and (depth > 1 or -guess < beta):
                        heappush(queue, guess * 32768 + move)
                        continue
                if guess < top:
                    top = guess
                reduction = 0
                if prunes and tried and best > -DECIDED:
                    if depth <= 5 and (
                        _FUTILE_MARGIN + _FUTILE_STEP * (depth - 1) - guess <= alpha
                        or tried >= 3 + (depth - 1) * depth
                    ):
                        best = max(best, min(-guess, alpha))
                        break
                    if depth > 2:
                        reduction = (tried >= 2) + (tried >= 6)
                        reduction += (guess - top > _DOUBTFUL) + (guess - top > 3 * _DOUBTFUL)
                tried += 1
                if depth == 1 and left + after > MOST_PIECES << 4 and left > 48:
                    score = -guess
                    if score + _SETTLE_MARGIN >= alpha:
                        score = -settle(a, b, left, after, guess, ply + 1)
                else:
                    ceiling = beta if tried == 1 else alpha + 1
                    while True:
                        call[0], call[1], call[2] = a, b, left
                        call[3], call[5] = after, guess
                        call[4] = 0 if taken or after != mine else quiet + 1
                        call[6], call[7], call[8] = depth - 1 - reduction, -ceiling, -alpha
                        score = -((yield None) or 0)
                        if score <= alpha or not (reduction or ceiling <= score < beta):
                            break
                        if reduction:
                            reduction = 0
                        else:
                            ceiling = beta
                if score > best:
                    best, best_move = score, move
                    if score > alpha:
                        alpha = score
                        if score >= beta:
                            if not taken:
                                killers[ply] = move
                            break
            while queue:
                heappop(queue)
            visited[slot] -= 1

            score = best
            if score > ENDED or score < -ENDED:
                score += ply if score > 0 else -ply
            bound = _AT_LEAST if best >= beta else _AT_MOST if best <= floor else _EXACT
            owns[slot], others[slot], table_moves[slot] = own, other, hands | best_move
            results[slot] = score * 256 + (depth << 2 | bound)
            yield best
