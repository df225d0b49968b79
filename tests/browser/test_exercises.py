import pytest
from inbrowser import press, run, search
from playwright.sync_api import expect

PAGE = "practice/exercises.html"
TYPICAL_MISTAKES = {
    "sigmoid": "def sigmoid(z): return 1 / (1 + np.exp(z))",
    "layer": "def layer(W, b, a_prev): return np.maximum(W @ a_prev, 0) + b",
    "predict": "def predict(W, b, x):\n    a = np.maximum(W[1] @ x + b[1], 0)\n"
    "    return 1 / (1 + np.exp(-(W[2] @ a + b[2])))",
    "batch": "def batch(W, b, rows): return W @ rows.T + b",
    "softmax": "def softmax(Z): return np.exp(Z) / np.exp(Z).sum(axis=0)",
}
REFUSE = "Object.defineProperty(self, 'localStorage', {get() { throw new DOMException() }})"


@pytest.mark.parametrize("prefix", ["", "zh/"])
@pytest.mark.parametrize("javascript", [True, False])
def test_each_choice_gets_its_own_explanation_and_the_answer_is_folded(visit, prefix, javascript):
    quizzes = visit(prefix + PAGE, java_script_enabled=javascript).locator(".quiz").all()
    assert len(quizzes) >= 12
    for quiz in quizzes:
        expect(quiz.locator(".why:visible, details p:visible")).to_have_count(0)
        told = []
        for choice in quiz.locator("input").all():
            choice.check()
            told.append(quiz.locator(".why:visible").text_content())
        assert len(set(told)) == len(told)
        assert sorted(text[0] for text in told) == ["✓"] + ["✗"] * (len(told) - 1)
        quiz.locator("summary").click()
        expect(quiz.locator("details p").first).to_be_visible()


@pytest.mark.parametrize(
    ("prefix", "labels"), [("", ["Input", "Expected", "Got"]), ("zh/", ["输入", "应得", "实得"])]
)
def test_each_task_takes_its_solution_and_refuses_its_starter_and_a_mistake(visit, prefix, labels):
    page = visit(prefix + PAGE)
    assert page.locator("[data-task]").count() == len(TYPICAL_MISTAKES)
    for name, mistake in TYPICAL_MISTAKES.items():
        task = page.locator(f"[data-task={name}]")
        assert run(task).startswith("✗")
        verdict = run(task, f"import numpy as np\n{mistake}")
        assert verdict.startswith("✗")
        assert all(label in verdict for label in labels)
        solution = task.locator("xpath=following-sibling::details[1]").locator("textarea")
        assert "✓" in run(task, solution.input_value())


def test_a_failure_names_the_fault_the_input_and_both_results(visit):
    page = visit(PAGE)
    task = page.locator("[data-task=sigmoid]")
    assert "Replace the ..." in run(task)
    report = "Expected:\n0.7310585786300049\nGot:\n0.5\nInput:\nz =\n1.0"
    assert run(task, "def sigmoid(z): return 0.5").endswith(report)
    crash = run(task, "def sigmoid(z):\n    return 1 / z")
    assert crash.startswith("✗ Line 2: return 1 / z")
    assert "Got:\nZeroDivisionError" in crash
    assert "Is a return missing?" in run(task, "def sigmoid(z): 0.5")
    assert "shape is (1,), but should be ()" in run(task, "def sigmoid(z): return [0.5]")
    assert "no function named sigmoid" in run(task, "x = 1")
    for shifted in ("Z - Z.min(axis=0)", "Z - Z.max()", "Z.clip(-500, 500)"):
        code = (
            f"import numpy as np\ndef softmax(Z):\n    E = np.exp({shifted})\n    return E / sum(E)"
        )
        assert run(page.locator("[data-task=softmax]"), code).startswith("✗")


def test_work_survives_a_reload_and_can_be_cleared(visit):
    page = visit(PAGE)
    choice, code = (
        page.locator("[name=layers][value='2']"),
        page.locator("[data-task=layer] textarea"),
    )
    starter = code.input_value()
    choice.check()
    code.fill("# 我的 <code>")
    page.reload()
    assert (choice.is_checked(), code.input_value()) == (True, "# 我的 <code>")
    expect(page.locator("#saved")).to_contain_text("1 of ")
    press(page, "Clear my answers and code")
    press(page, "Undo")
    page.reload()
    assert (choice.is_checked(), code.input_value()) == (True, "# 我的 <code>")
    press(page, "Clear my answers and code")
    assert page.evaluate("localStorage.getItem('fwdprop.exercises')") is None
    page.reload()
    assert (choice.is_checked(), code.input_value()) == (False, starter)


@pytest.mark.parametrize("stored", ["{", "null", '{"answers": 3, "code": {"layer": null}}'])
def test_damaged_storage_is_passed_over(visit, stored):
    page = visit(PAGE, before=f"localStorage.setItem('fwdprop.exercises', {stored!r})")
    assert "def layer" in page.locator("[data-task=layer] textarea").input_value()


def test_the_page_works_where_storage_is_refused_and_says_so(visit):
    page = visit(PAGE, before=REFUSE)
    page.locator("[name=layers][value='2']").check()
    expect(page.locator("#saved")).to_contain_text("1 of ")
    expect(page.locator("#saved")).to_contain_text("refuses storage")
    assert run(page.locator("[data-task=sigmoid]"), "from fwdprop import sigmoid").startswith("✓")
    assert search(page, "bias")
