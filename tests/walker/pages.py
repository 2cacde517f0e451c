"""What a page offers a player, and how a player fills it in. No route is known by name."""

from dataclasses import dataclass
from urllib.parse import urljoin, urlsplit

from bs4 import Tag

# What a person might type, by the field's name. A short stack and large bets make players go broke.
TYPED = {
    "amount": ("20", "20", "10", "5", "all"),
    "name": ("Ann", "Ann", "ليلى", "Wolfeschlegelsteinhausen"),
    "player": ("10,6", "A7", "8 8"),
    "dealer": ("10", "A", "6"),
    "answer": ("0", "1", "-1", "2.5"),
}
ANYTHING = ("", "0", "1", "2", "10", "100", "ROYG", "RRGG", "<b>%s", "∞")
_FIELDS = "input[name], select[name], textarea[name]"


@dataclass(frozen=True)
class Offer:
    """A link, or a form with the button that sends it."""

    method: str
    url: str
    element: Tag
    form: Tag | None = None

    @property
    def is_in_main(self):
        return self.element.find_parent("main") is not None


def offers_on(page, url):
    offers = [
        Offer("GET", urljoin(url, link["href"]), link) for link in page.soup.select("a[href]")
    ]
    for button in page.soup.select("button:not([type=button], [disabled])"):
        form = page.soup.find(id=button["form"]) if button.has_attr("form") else None
        if form := form or button.find_parent("form"):
            method = button.get("formmethod", form.get("method", "get")).upper()
            action = button.get("formaction", form.get("action", ""))
            offers.append(Offer(method, urljoin(url, action), button, form))
    return [
        offer
        for offer in offers
        if not urlsplit(offer.url).netloc and not offer.element.get("href", "").startswith("#")
    ]


def filled_in(offer, random, overheard):
    """The fields as pairs. `overheard` holds values that a friend could read out, by field name."""
    page = offer.form.find_parent("html")
    fields = offer.form.select(_FIELDS)
    if offer.form.has_attr("id"):
        fields += page.select(f"[form='{offer.form['id']}']:is({_FIELDS})")
    pairs, radios = [], {}
    for field in fields:
        name, kind = field["name"], field.get("type")
        if field.has_attr("disabled"):
            continue
        if kind == "hidden":
            pairs.append((name, field.get("value", "")))
        elif kind == "radio":
            radios.setdefault(name, []).append(field)
        elif kind == "checkbox":
            if field.has_attr("checked") != (random.random() < 0.1):
                pairs.append((name, field.get("value", "on")))
        elif field.name == "select":
            pairs.append((name, _chosen(field.select("option"), "selected", random)))
        else:
            pairs.append((name, _typed(field, random, overheard)))
    pairs += [(name, _chosen(group, "checked", random)) for name, group in radios.items()]
    if offer.element.has_attr("name"):
        pairs.append((offer.element["name"], offer.element.get("value", "")))
    return pairs


def _chosen(options, attribute, random):
    values = {option.get("value", option.get_text()): option for option in options}
    preset = [value for value, option in values.items() if value and option.has_attr(attribute)]
    if preset and random.random() < 0.8:
        return preset[0]
    return random.choice([value for value in values if value] or [""])


def _typed(field, random, overheard):
    name, shown = field["name"], field.get("value", "")
    if random.random() < 0.05:
        return random.choice(ANYTHING)
    if likely := (*TYPED.get(name, ()), *overheard.get(name, ())):
        return random.choice(likely)
    return shown or random.choice(ANYTHING)
