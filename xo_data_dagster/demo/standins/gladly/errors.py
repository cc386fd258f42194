"""Gladly's error body."""

from xo_data_dagster.demo.standins.exchange import RefusalError, json_response


def refusal(status: int, code: str, detail: str) -> RefusalError:
    return RefusalError(json_response({"errors": [{"code": code, "detail": detail}]}, status))


def bad_attribute(attr: str, code: str, detail: str) -> RefusalError:
    return RefusalError(json_response({"errors": [{"attr": attr, "code": code, "detail": f"{attr} {detail}"}]}, 400))
