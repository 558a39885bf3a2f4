"""The alpha-beta search below the root.

Each ply has one long-lived generator that searches a node, and `Tree.run` passes control
between them. That explicit stack lets the search pause at any node, allocates nothing, and
keeps clear of MicroPython's recursion limit. The node is one function because calls are dear.
"""

from heapq import heappop, heappush

from yote.ai import knowledge
from yote.ai.chains import PROMISE, Chains
from yote.ai.endings import LOSS, MOST_PIECES, UNKNOWN, Endings
from yote.ai.knowledge import PLAYS_ON, stock
from yote.ai.movegen import CHAINS, COST, MOST_MOVES, NO_REMOVAL, can_jump, path_tables
from yote.ai.scores import DECIDED, ENDED, INFINITE, SOLVED, WIN
from yote.board import BIT
from yote.game import Game
from yote.position import Position
from yote.rules.common import QUIET_LIMIT, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from yote.ai.deep.foresight import Foresight
    from yote.ai.needs import Sight

    Node = Generator["int | None", "int | None", None]


def const(value: int) -> int:
    """MicroPython's compiler writes the value of `NAME = const(...)` wherever NAME is used.

    It does so only within a module, so layouts that other modules define are named again here.
    """
    return value


MOST_PLIES = const(48)
_PAST = QUIET_LIMIT + 2  # room for the game's positions, before the search's own

# A move here is one step, coded removed << 10 | target << 5 | origin. Its path is the last two.
_ORIGIN = const(31)
_FROM_HAND = const(30)  # a placement's origin
_PATH = const(1023)
_TARGET_AT = const(5)
_REMOVED_AT = const(10)
_MOVE_BITS = const(15)
_MOVE = const((1 << _MOVE_BITS) - 1)

# A side's stock: pieces in all << 4 | pieces in hand.
_HAND = const(15)
_TOTAL_AT = const(4)
_TOTAL = const(15 << _TOTAL_AT)
_ONE_PIECE = const(1 << _TOTAL_AT)
_THREE_PIECES = const(3 * _ONE_PIECE)  # so few are searched for a block, even at the last ply
_SOLVED_STOCKS = MOST_PIECES * _ONE_PIECE  # both sides' together, in the largest solved ending

# A verdict's index: the mover's total << 4 | the other side's. From two stocks, that is
# `mine & _TOTAL | theirs >> _TOTAL_AT`.

# A position's slot: each side's squares modulo a prime, and the mover's stock, in a weighted sum
# that stays below 2 ** 30, modulo the number of slots.
_SLOTS = const(32749)  # a prime
_OWN_PRIME = const(1048573)
_OWN_WEIGHT = const(509)
_OTHER_PRIME = const(1048571)
_OTHER_WEIGHT = const(257)
_STOCK_WEIGHT = const(4099)

# The table's move word: the mover's hand << 19 | the other side's hand << 15 | the best move.
_THEIR_HAND_AT = const(_MOVE_BITS)
_MY_HAND_AT = const(_MOVE_BITS + 4)

# The table's result word: score << 8 | depth << 2 | bound. It is 0 in an empty slot.
_AT_LEAST = const(1)
_AT_MOST = const(2)
_EXACT = const(_AT_LEAST | _AT_MOST)
_DEPTH_AT = const(2)
_DEPTH = const(63)
_SCORE_AT = const(8)
_SCORE_UNIT = const(1 << _SCORE_AT)

# A queue entry: the opponent's static score << 16 | whether that is only foreseen << 15 | the move,
# so the least is the best-looking.
_FORESEEN = const(1 << _MOVE_BITS)
_GUESS_AT = const(_MOVE_BITS + 1)
_GUESS_UNIT = const(1 << _GUESS_AT)

# The places in `call`, the arguments for the next node. Those before _CALL_DEPTH are a position.
_CALL_OWN = const(0)
_CALL_OTHER = const(1)
_CALL_MINE = const(2)
_CALL_THEIRS = const(3)
_CALL_QUIET = const(4)
CALL_STATIC = const(5)
_CALL_DEPTH = const(6)
_CALL_ALPHA = const(7)
_CALL_BETA = const(8)

# In the evaluation's units. The other margins are a `Pruning`.
_DOUBTFUL = const(20)  # so far below the best-looking move, a move is searched less deeply
_SETTLE_MARGIN = const(30)

_SETTLE_PLIES = const(2)
_MANY_MOVES = const(12)  # with fewer, foresight saves less than it costs
_FORESEEN_A_NODE = const(6)  # so many moves are foreseen in the time of one evaluation


def _slot(own: int, other: int, mine: int) -> int:
    mixed = own % _OWN_PRIME * _OWN_WEIGHT + other % _OTHER_PRIME * _OTHER_WEIGHT
    return (mixed + mine * _STOCK_WEIGHT) % _SLOTS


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
        self.moved, self.jumped = path_tables()
        self.chains = Chains(self)
        # The transposition table: both sides' squares, then the move word and the result word.
        self._table = [[0] * _SLOTS for _ in range(4)]
        self._blank = [0] * _SLOTS
        self._path = [[0] * (_PAST + MOST_PLIES + 1) for _ in range(2)]
        self._visited = [0] * _SLOTS  # how many positions on the path have this slot
        self._killers = [0] * (MOST_PLIES + 1)
        self._captures = [0] * MOST_MOVES
        self._call = [0] * (_CALL_BETA + 1)
        self._contempt = 0
        self._foresight: Foresight | None = None
        self.kept_for: object = None  # set by whoever means to go on from the last search
        self._nodes_by_ply: list[Node] = []
        self._ply = 0

    def reset(
        self, game: Game, contempt: int, sight: "Sight", shuns_repeats: bool, afresh: bool
    ) -> None:
        """Started `afresh`, a search depends on the game's history and on no earlier search.

        A player who `shuns_repeats` takes any position that has stood before for a draw.
        """
        self.searches += 1
        self._follow(game.rules)
        self.evaluate = knowledge.evaluator_for(game.rules, sight)
        self._pruning = knowledge.pruning_for(game.rules, sight)
        self.nodes, self._contempt, self.kept_for = 0, contempt, None
        self._visited[:] = self._blank
        if afresh:
            self._table[3][:] = self._blank
            self._foresight = knowledge.foresight_for(game.rules, sight)
        self._killers[:] = [0] * len(self._killers)
        self._path[0][:] = self._path[1][:] = [0] * len(self._path[0])
        twice = [] if shuns_repeats else game.repeated()
        for back, position in enumerate(reversed(game.positions[-1 - game.position.quiet :])):
            if not (shuns_repeats or position in twice):
                continue
            own, other = position.own, position.other
            self._path[0][_PAST - back], self._path[1][_PAST - back] = own, other
            self._visited[_slot(own, other, stock(position, position.turn))] += 1
        self._nodes_by_ply = []  # an abandoned search leaves its generators in mid-node

    def _follow(self, rules: Rules) -> None:
        known = self._rules
        if known and known.name == rules.name and known.house_rules == rules.house_rules:
            return
        self.options = knowledge.options_of(rules)
        self._list_moves = knowledge.step_lister(rules)
        self._verdicts = knowledge.verdicts(rules, False)
        self._blocked = knowledge.verdicts(rules, True)
        self._rules = rules

    def static(self, position: Position) -> int:
        turn = position.turn
        mine, theirs = stock(position, turn), stock(position, 1 - turn)
        return self.evaluate(position.own, position.other, mine, theirs)

    def arguments(self, position: Position) -> list[int]:
        """What `begin` needs to know of a position one move from the root."""
        turn = position.turn
        mine, theirs = stock(position, turn), stock(position, 1 - turn)
        return [position.own, position.other, mine, theirs, position.quiet, self.static(position)]

    def begin(self, arguments: list[int], depth: int, alpha: int, beta: int) -> None:
        call = self._call
        for index in range(_CALL_DEPTH):
            call[index] = arguments[index]
        call[_CALL_DEPTH], call[_CALL_ALPHA], call[_CALL_BETA] = depth, alpha, beta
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
        """The first step that the table holds for a position, or 0."""
        own, other = position.own, position.other
        slot = _slot(own, other, stock(position, position.turn))
        owns, others, moves, results = self._table
        known = results[slot] and owns[slot] == own and others[slot] == other
        return moves[slot] & _MOVE if known else 0

    def _settle(self, own: int, other: int, mine: int, theirs: int, static: int, ply: int) -> int:
        """Quiescence: follows the best-looking capture of each side in turn."""
        moves, evaluate, verdicts = self._captures, self.evaluate, self._verdicts
        sign, options = 1, self.options
        for _ in range(_SETTLE_PLIES if self._pruning.settles else 0):
            n = self._list_moves(moves, own, other, mine, theirs, False, options)
            if not n:
                break
            self.nodes += n
            static = INFINITE
            next_own = next_other = left = chain = 0
            for index in range(n):
                move = moves[index]
                jumped, b = self.jumped[move & _PATH], own ^ self.moved[move & _PATH]
                a = other ^ jumped ^ BIT[move >> _REMOVED_AT]
                rest = theirs - COST[move >> _REMOVED_AT] - (_ONE_PIECE if jumped else 0)
                goes_on = options & CHAINS and can_jump(b & ~own, b, a, options)
                verdict = PLAYS_ON if goes_on else verdicts[rest & _TOTAL | mine >> _TOTAL_AT]
                if verdict != PLAYS_ON:
                    return -sign * verdict * (WIN - ply - 1)
                score = evaluate(a, b, rest, mine) - (PROMISE if goes_on else 0)
                if score < static:
                    static, next_own, next_other = score, a, b
                    left, chain = rest, goes_on and move
            while chain:
                at = chain >> _TARGET_AT & _ORIGIN
                chain = self.chains.best_looking(at, next_other, next_own, mine, left)
                if chain:
                    next_own ^= self.jumped[chain & _PATH] ^ BIT[chain >> _REMOVED_AT]
                    next_other ^= self.moved[chain & _PATH]
                    left -= COST[chain >> _REMOVED_AT] + _ONE_PIECE
                    continue
                verdict = verdicts[left & _TOTAL | mine >> _TOTAL_AT]
                if verdict != PLAYS_ON:
                    return -sign * verdict * (WIN - ply - 1)
                static = evaluate(next_own, next_other, left, mine)
            own, other, theirs = next_own, next_other, mine
            mine, sign, ply = left, -sign, ply + 1
        return sign * static

    def _finish(
        self, own: int, other: int, mine: int, theirs: int, static: int, depth: int, alpha: int,
        beta: int,
    ) -> "Generator[None, int | None, int]":  # fmt: skip
        """Has the next ply search the position at the end of a chain."""
        self._call[:] = [own, other, mine, theirs, 0, static, depth, -beta, -alpha]
        return -((yield None) or 0)

    def _node(self, ply: int) -> "Node":
        """Searches node after node: yields None to have a child searched, then its own score."""
        call, evaluate, list_moves = self._call, self.evaluate, self._list_moves
        moved, jumps, verdicts, visited = self.moved, self.jumped, self._verdicts, self._visited
        owns, others, table_moves, results = self._table
        path_own, path_other = self._path
        killers, settle, options = self._killers, self._settle, self.options
        chains, finish = options & CHAINS, self._finish
        pruning, foresight = self._pruning, self._foresight
        safe, safe_step = pruning.safe
        futile, futile_step = pruning.futile
        reach, settles = pruning.reach, pruning.settles
        draw = self._contempt if ply & 1 else -self._contempt
        here, moves = _PAST + ply, [0] * MOST_MOVES
        queue: list[int] = []
        while True:
            own, other, mine, theirs, quiet, static, depth, alpha, beta = call
            self.nodes += 1

            # The rules' endings, where any repetition counts as a draw, and the solved ones.
            totals = mine & _TOTAL | theirs >> _TOTAL_AT
            verdict = verdicts[totals]
            if verdict != PLAYS_ON:
                if not list_moves(moves, own, other, mine, theirs, True, options):
                    verdict = self._blocked[totals]
                yield verdict * (WIN - ply) or draw
                continue
            slot = own % _OWN_PRIME * _OWN_WEIGHT + other % _OTHER_PRIME * _OTHER_WEIGHT
            slot = (slot + mine * _STOCK_WEIGHT) % _SLOTS  # `_slot`, without the call
            if visited[slot]:
                back = here - 4
                while back >= here - quiet and (path_own[back] != own or path_other[back] != other):
                    back -= 2
                if back >= here - quiet:
                    yield draw
                    continue
            if quiet >= QUIET_LIMIT:
                blocked = not list_moves(moves, own, other, mine, theirs, True, options)
                yield (blocked and self._blocked[totals] * (WIN - ply)) or draw
                continue
            prunes = alpha > -DECIDED and beta < DECIDED
            if mine + theirs <= _SOLVED_STOCKS and self.endings and not (mine | theirs) & _HAND:
                entry = self.endings.probe(own, other, mine >> _TOTAL_AT, theirs >> _TOTAL_AT)
                if entry != UNKNOWN:
                    yield _solved(entry, mine + theirs >> _TOTAL_AT, quiet) or draw
                    continue
                depth, prunes = 1, False  # every move leads into a table
            if depth <= 0 or ply == MOST_PLIES:
                yield settle(own, other, mine, theirs, static, ply)
                continue

            # What the table knows, and positions that are far too good already.
            hands, first = (mine & _HAND) << _MY_HAND_AT | (theirs & _HAND) << _THEIR_HAND_AT, 0
            result = results[slot]
            if result and owns[slot] == own and others[slot] == other:
                first = table_moves[slot] ^ hands
                if first > _MOVE:  # the same squares, with other hands
                    first = 0
                elif result >> _DEPTH_AT & _DEPTH >= depth and beta - alpha == 1:
                    score = result >> _SCORE_AT
                    if score > ENDED or score < -ENDED:
                        score -= ply if score > 0 else -ply
                    if result & (_AT_LEAST if score >= beta else _AT_MOST):
                        yield score
                        continue
            if prunes and depth < reach and static - safe - safe_step * depth >= beta:
                yield static - safe
                continue
            n = list_moves(moves, own, other, mine, theirs, True, options)
            if not n:
                yield self._blocked[totals] * (WIN - ply) or draw
                continue
            if not first and moves[0] >= NO_REMOVAL:
                moves[n] = first = killers[ply]
                if moves.index(first) == n:
                    first = 0

            # The table's move or the killer goes first. If that is not enough, every other
            # move is evaluated or foreseen, removals included, and they are searched best first.
            path_own[here], path_other[here] = own, other
            visited[slot] += 1
            best, floor, top = -INFINITE, alpha, INFINITE
            best_move = tried = 0
            index, eager, seer = (-1 if first else 0), False, n >= _MANY_MOVES and foresight
            while True:
                if seer and not index:
                    self.nodes += 1 + n // _FORESEEN_A_NODE
                    index = seer.sift(moves, n, first, queue, own, other, mine, theirs, ply)
                if index < n and not eager:
                    move, unknown = moves[index] if index >= 0 else first, _FORESEEN
                    index += 1
                    if index and move == first:
                        continue
                elif queue:
                    guess = heappop(queue)
                    move, unknown, guess = guess & _MOVE, guess & _FORESEEN, guess >> _GUESS_AT
                    eager, is_late = False, prunes and tried and best > -DECIDED
                    if is_late and depth <= reach and (
                        futile + futile_step * depth - guess <= alpha
                        or tried >= 3 + (depth - 1) * depth
                    ):  # fmt: skip
                        best = max(best, min(-guess, alpha))
                        break
                else:
                    break
                b, taken = own ^ moved[move & _PATH], jumps[move & _PATH]
                left, after, goes_on = theirs, mine, 0
                if taken or move < NO_REMOVAL:
                    goes_on = chains and taken
                    left -= COST[move >> _REMOVED_AT] + (_ONE_PIECE if taken else 0)
                    taken |= BIT[move >> _REMOVED_AT]
                    if goes_on:
                        goes_on = can_jump(b & ~own, b, other ^ taken, options)
                elif move & _ORIGIN == _FROM_HAND:
                    after -= 1
                a = other ^ taken
                if unknown:
                    self.nodes += 1
                    guess = evaluate(a, b, left, after) if left else -WIN
                    if goes_on:
                        guess -= PROMISE
                    if index:
                        if seer and not taken:
                            seer.note(move, guess, own, other, ply)
                        heappush(queue, guess * _GUESS_UNIT + move)
                        # At the last ply, a move that looks good enough is tried at once.
                        eager = depth == 1 and -guess >= beta
                        continue
                if guess < top:
                    top = guess
                reduction = 0
                if tried and depth > 2 and is_late:
                    reduction = (tried >= 2) + (tried >= 6)
                    reduction += (guess - top > _DOUBTFUL) + (guess - top > 3 * _DOUBTFUL)
                tried += 1
                if goes_on:
                    at = move >> _TARGET_AT & _ORIGIN
                    rest = self.chains.search(at, b, a, after, left, depth - 1, alpha, beta, finish)
                    score = (yield from rest)[0]
                elif (
                    depth == 1
                    and left + after > _SOLVED_STOCKS
                    and left > _THREE_PIECES
                    and verdicts[left & _TOTAL | after >> _TOTAL_AT] == PLAYS_ON
                ):
                    score = -guess
                    if settles and score + _SETTLE_MARGIN >= alpha:
                        score = -settle(a, b, left, after, guess, ply + 1)
                else:
                    ceiling = beta if tried == 1 else alpha + 1
                    while True:
                        call[_CALL_OWN], call[_CALL_OTHER] = a, b
                        call[_CALL_MINE], call[_CALL_THEIRS] = left, after
                        call[_CALL_QUIET] = 0 if taken or after != mine else quiet + 1
                        call[CALL_STATIC], call[_CALL_DEPTH] = guess, depth - 1 - reduction
                        call[_CALL_ALPHA], call[_CALL_BETA] = -ceiling, -alpha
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
            results[slot] = score * _SCORE_UNIT + (depth << _DEPTH_AT | bound)
            yield best
