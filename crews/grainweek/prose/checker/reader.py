"""Reads a text clause by clause, passing each claim to its judge and keeping the context up to date."""

from collections.abc import Iterator
from dataclasses import replace

from grainweek.facts import ALL
from grainweek.prose.checker import amounts, findings, relations, remarks
from grainweek.prose.checker.amounts import Reading
from grainweek.prose.checker.clauses import SUBJECTS, Clause, Sentence
from grainweek.prose.checker.frames import Frame, Mention, Said, frame_of
from grainweek.prose.checker.lexicon import Token
from grainweek.prose.checker.scene import Scene
from grainweek.prose.checker.values import Query
from grainweek.prose.checker.verdicts import Verdict


class Reader:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._advice_section = False
        self._advice = False
        self._ticketed = False

    def read(self, sentence: Sentence) -> Iterator[tuple[Clause, Verdict]]:
        scene = self.scene
        if sentence.heading or (
            len(sentence.clauses) == 1
            and sentence.clauses[0].tokens[-1].value == "advice"
            and len(sentence.clauses[0].tokens) < 6
        ):
            self._advice_section = sentence.clauses[0].has("advice")
            scene.context.lead, scene.context.findings = Mention(), ()
        self._advice = self._advice_section
        scene.context.begin_sentence()
        self._ticketed = False
        for index, clause in enumerate(sentence.clauses):
            kept = scene.context
            if clause.aside:
                scene.context = replace(kept)
            for verdict in self._clause(index, sentence.clauses):
                yield clause, verdict
            if clause.aside and not (
                index + 1 < len(sentence.clauses)
                and sentence.clauses[index + 1].aside
                and not sentence.clauses[index + 1].after == "stop"
            ):
                scene.context = self._outside or kept
                self._outside = None
            elif clause.aside:
                self._outside = self._outside or kept
        self._end(sentence)

    _outside = None

    def _end(self, sentence: Sentence) -> None:
        context = self.scene.context
        if sentence.heading:
            context.lead = Mention(
                token for token in context.lead if token.value != "current" and token.kind != "whole"
            )
            context.last, context.earlier = Query(), []
            return
        if context.lead and not self._advice:
            frame = Frame(Clause("stop"), Mention())
            context.note(next(context.queries(Mention(), frame, None)))
        context.lead = Mention()

    def _clause(self, index: int, clauses: list[Clause]) -> Iterator[Verdict]:
        scene, clause = self.scene, clauses[index]
        context = scene.context
        if clause.has("quote"):
            context.findings, context.lead = [clause.tokens[0].value.finding], Mention()
            yield from findings.judge_quote(clause.tokens[0], scene)
            return
        frame = frame_of(clause, scene.uniform.text, scene.book.period, bool(context.move))
        first = next((token for token in clause.tokens if token.kind != "filler"), clause.tokens[0])
        self._advice = (
            self._advice or "advice" in frame.words.values("advice") or (first.kind == "advice" and not frame.move)
        )
        self._borrow(frame, clauses[index + 1 :])
        about_finding = self._note_findings(frame)
        yield from remarks.judge_accusation(frame, scene)
        yield from findings.unknown_tickets(frame, scene)
        asserted = not self._advice
        if asserted:
            yield from remarks.judge_cause(index, clauses, scene)
            yield from remarks.judge_names(frame, scene)
            yield from filter(None, [findings.judge_all_clear(frame, scene)])
        yield from self._claims(frame, asserted and not about_finding, last=index + 1 == len(clauses))

    def _note_findings(self, frame: Frame) -> bool:
        """A finding, once named, is what the sentence is about until it turns to the period's totals."""
        context = self.scene.context
        meant = findings.findings_meant(frame, self.scene.book)
        if meant is not None:
            if not (self._ticketed and not frame.words.has("ticket")):
                context.findings = meant
            self._ticketed = self._ticketed or frame.words.has("ticket")
            self._in_finding = True
        elif frame.own.has("when", "whole", "so_far") or frame.against.has("when"):
            context.findings, self._ticketed, self._in_finding = (), False, False
        elif frame.clause.after in ("stop", "semicolon") and not frame.clause.aside:
            self._ticketed = self._in_finding = False
        return self._in_finding

    _in_finding = False

    def _borrow(self, frame: Frame, later: list[Clause]) -> None:
        """Take from later clauses what this one leaves open: `12 t of soybean, a single load, went out`."""
        context = self.scene.context
        plain = [
            clause
            for clause in later
            if not clause.has("figure", "move", "rank", "advice", "quote", "cause", "not", "compare")
        ]
        borrowed: list[Token] = []
        if frame.figures and not frame.own.has("flow") and not context.lead.has("flow") and not context.flowed:
            borrowed += [token for clause in plain for token in clause.tokens if token.kind == "flow"][:1]
        if frame.words.has("rank") and not frame.own.has(*SUBJECTS, "day_step") and not context.lead.has(*SUBJECTS):
            borrowed += self._ranked_subject(
                frame,
                [
                    clause
                    for clause in later[:1]
                    if clause in plain or not context.named("grain") and not clause.has("rank")
                ],
            )
        for mention in (frame.own, *(said.own for said in frame.figures if said.own is not frame.own)):
            mention.extend(borrowed)

    def _ranked_subject(self, frame: Frame, following: list[Clause]) -> list[Token]:
        """单日最高600吨 is about the busiest day, named after it or not at all."""
        context = self.scene.context
        subject = context.last.subjects[0] if context.said else ALL
        peers = [peer for peer in frame.own.filled_from(context.lead).values("peer") if peer != "week"]
        if "week" in frame.words.values("peer"):
            return []
        if any(getattr(subject, peer) for peer in peers) or (not peers and subject != ALL):
            if not (frame.figures and context.ranked and subject.day):
                return []
        if named := [
            token
            for clause in following
            for token in clause.tokens
            if token.kind in SUBJECTS and token.kind in (peers or SUBJECTS)
        ]:
            return named
        if not frame.figures or frame.words.has("pronoun"):
            return []
        part = next(iter(peers), "day")
        unit = frame.figures[0].figure.unit
        query = next(context.queries(frame.own, frame, unit))
        found = relations.extreme(frame, self.scene, query.about(replace(query.subjects[0], **{part: None})), part)
        return [frame.words[0]._replace(kind=part, value=getattr(found, part))] if found else []

    def _claims(self, frame: Frame, asserted: bool, last: bool) -> Iterator[Verdict]:
        scene, context = self.scene, self.scene.context
        read: list[Reading] = []
        counted = False
        for said in frame.figures:
            if self._is_count(said, frame):
                verdict, settled = relations.judge_count(said, frame, scene)
                counted = counted or settled
                if not verdict.ok and context.findings:
                    verdict = findings.judge_finding_figure(said, context.findings, scene)
                reading = None
            else:
                verdict, reading = self._figure(said, frame)
            read += [reading] if reading else []
            yield replace(verdict, figure=said.token._replace(end=said.upper.end) if said.upper else said.token)
        own = [reading.query for reading in read if reading.role != "other"]
        settled_on = own[-1] if own else read[0].query if read else None
        other = next((reading.other for reading in read if reading.role == "other" and frame.words.has("than")), None)
        changed = any(reading.role == "change" for reading in read)
        noted = own or ([settled_on] if settled_on else [])
        ranks = frame.words.has("rank", "place")
        moves = frame.move not in (None, "either") and self._is_about_facts(frame)
        if asserted and (ranks or moves or self._says_only(frame)):
            queries = relations.readings(frame, scene, settled_on)
            query = queries[0]
            if ranks:
                ranked, query = relations.judge_rank(frame, scene, queries)
                yield from filter(None, [ranked])
                end, place = relations.rank_of(frame, scene)
                context.rank = end, place + len(query.subjects) - 1
            if moves and not changed and not counted and (not ranks or frame.words.has("to")):
                moved, query = relations.judge_move(frame, scene, queries, other)
                yield moved
            if self._says_only(frame):
                yield from filter(None, [relations.judge_only(frame, scene, query)])
            noted = noted or [query]
        elif asserted and not frame.figures and (last or frame.words.has("not")):
            yield from filter(None, [remarks.judge_presence(frame, scene, relations.readings(frame, scene, None)[0])])
        self._carry(frame, noted, read, changed, ranks)

    def _carry(self, frame: Frame, noted: list[Query], read: list[Reading], changed: bool, ranks: bool) -> None:
        context = self.scene.context
        if frame.words.has("except"):
            context.excepting = True
            context.excepted = [
                one for one in next(context.queries(frame.own, frame, None)).subjects if frame.own.has(*SUBJECTS)
            ]
            frame.own[:] = [token for token in frame.own if token.kind not in SUBJECTS]
        context.against = frame.against or context.against
        context.per = frame.first("per") or next(
            (one.figure.weight for one in read if one.figure.unit == "money_per_kg"), context.per
        )
        context.flowed = context.flowed or frame.own.has("flow")
        if not noted:
            if not self._advice and not frame.words.has("not"):
                context.lead = frame.own.filled_from(context.lead)
            return
        listed = frame.figures and frame.figures[0].place[1] > 1 and len({query.subjects for query in noted}) > 1
        for query in noted:
            context.note(query, passing=not frame.figures and not frame.move)
        if listed:
            context.note(noted[0].about(*(query.subjects[0] for query in noted)))
        context.lead = Mention()
        context.move = frame.move or next(
            ({1: "up", -1: "down"}.get(one.sign) for one in read if one.role == "change"), None
        )
        context.changed = changed or (bool(frame.move) and not read)
        context.other = read[-1].other if read else None
        context.ranked = ranks or (context.ranked and not frame.own.has(*SUBJECTS))
        context.figures = [*context.figures, *(reading.figure for reading in read)]

    def _figure(self, said: Said, frame: Frame) -> tuple[Verdict, Reading | None]:
        scene, context = self.scene, self.scene.context
        if self._counts_findings(said, frame):
            context.counting = True
            verdict = findings.judge_finding_count(said, frame, scene)
            if verdict.ok or not context.findings:
                return verdict, None
        if context.findings:
            in_finding = findings.judge_finding_figure(said, context.findings, scene)
            if in_finding.ok or self._ticketed:
                return in_finding, None
        verdict, reading = amounts.judge_figure(said, frame, scene)
        if not verdict.ok and self._advice and (known := self._known_in_advice(said)):
            return known, None
        if not verdict.ok and context.findings and self._in_finding:
            return in_finding, None
        return verdict, reading

    def _known_in_advice(self, said: Said) -> Verdict | None:
        """`Dry the maize to 14%` aims at its base."""
        scene = self.scene
        grains = said.own.values("grain")
        for subject in scene.book.subjects("intake", "grain"):
            base = scene.values.level(Query(measure="base_moisture").about(subject))
            if (
                base
                and said.figure.unit == "percent"
                and subject.grain in (grains or [subject.grain])
                and replace(said.figure, hedge=None).agrees(base.number)
            ):
                return scene.reasons.on(True, [base], "")
        return None

    def _counts_findings(self, said: Said, frame: Frame) -> bool:
        about = (
            frame.words.has("alarm", "rule")
            or "serious" in frame.words.values("measure")
            or self.scene.context.counting
        )
        return about and (
            said.figure.unit in ("count", None) or (said.figure.unit == "loads" and frame.words.has("alarm", "rule"))
        )

    def _is_count(self, said: Said, frame: Frame) -> bool:
        figure = said.figure
        bare = (
            figure.spelled
            and figure.unit is None
            and said.roles == ("level",)
            and not frame.words.has("to", "alarm", "rule", "measure")
            and not self.scene.context.counting
        )
        return figure.unit in relations.COUNTED or bare

    @staticmethod
    def _is_about_facts(frame: Frame) -> bool:
        """储粮压力增大 is a direction of something that the ledger does not hold."""
        tokens = [token for token in frame.clause.tokens if token.kind not in ("filler", "degree", "own")]
        at = next(index for index, token in enumerate(tokens) if token.kind in ("move", "compare"))
        named = frame.own.has("flow", "measure", *SUBJECTS) or frame.against or frame.figures
        return bool(named) or not any(token.kind == "word" for token in tokens[max(at - 1, 0) : at + 2])

    @staticmethod
    def _says_only(frame: Frame) -> bool:
        words = frame.words
        before_name = any(
            one.value == "before" and one.kind == "only" and after.kind in ("grain", "bin", "site")
            for one, after in zip(words, words[1:], strict=False)
        )
        return ("anywhere" in words.values("only") or before_name) and (
            bool(frame.move) or (frame.own.has("flow") and not frame.figures)
        )
