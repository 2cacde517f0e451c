from tests.browser.tour import State
from tests.support.student import Student

CARDS = "/learn/cards"


def tour_the_course(player, chance, clock):
    student = Student(player.app)
    student.client = player.client
    yield State("own-table", "/learn/table?table=vegas&decks=2&surrender=no")
    student.move("/learn/table", table="vegas")
    yield State("path", "/learn")
    for subject in ("weak-dealer", "soft-hands", "nines", "surrender", "insurance"):
        yield State(f"lesson-{subject}", f"/learn/lessons/{subject}")
    page = student.answer(student.move("/learn/lessons/strong-dealer/start"), rightly=False)
    yield State("lesson-card", "/learn/today")
    student.finish_sitting(page)
    yield State("lesson-learnt", "/learn/today")
    yield State("done-for-today", "/learn")
    yield State("real-table", "/learn/real-table")


def tour_flashcards(player, chance, clock):
    yield State("learn", "/learn")
    yield State("choose-hands", f"{CARDS}/choose")
    student = Student(player.app)
    student.client = player.client
    student.move("/learn/table", table="vegas")
    page = student.move(f"{CARDS}/start")
    yield State("first-card", CARDS)
    for number in range(30):
        page = student.answer(page, rightly=number % 7 != 0)
    student.answer(student.move(f"{CARDS}/start", table="vegas", cell="soft:A,7:9"))
    yield State("card-right", CARDS)
    student.answer(student.move(f"{CARDS}/start", table="vegas", cell="hard:16:10"), False)
    yield State("card-wrong", CARDS)
    yield State("heat-map", "/learn/map")


def tour_a_mistake_from_the_record(player, chance, clock):
    player.blackjack("buy-in", amount="100")
    chance.stack("2 2", dealer="10 9", draws="2 3 3 A A")
    player.blackjack("bet", amount="10")
    for move in ("hit",) * 5 + ("stand",):
        player.blackjack(move)
    player.move(f"{CARDS}/from-record")
    yield State("long-hand", CARDS)


def tour_readiness(player, chance, clock):
    yield State("test-start", "/learn/test")
    student = Student(player.app)
    student.client = player.client
    student.move("/learn/test/start", table="vegas")
    yield State("test-question", "/learn/test")
    student.sit_test(misses=6)
    yield State("test-result", "/learn/test")
    yield State("test-again", "/learn/test/choose")
