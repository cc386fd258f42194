{# Patterns for int_unread_flags. A header is in lower case, with letters and digits alone; a value in upper case. #}
{% macro flag_words() %}
    {%- set plainly_out = 'CALIBRA(TION|TED|CIÓN)( SESSION)?|VOID(ED)?|DRAFT|EXCLUDED?|INVALID|(SURVEY )?PREVIEW'
        ~ '|SURVEY TEST|OVERTURNED|SUPERSEDED|BORRADOR|ANULAD[AO]' -%}
    {{ return({
        'auto_fail_header': '.*(auto(matic)?(fail|zero)|instantfail|zerotolerance|critical(error|fail|miss)|fatalerror).*'
            ~ '|af|ztp|critical|fatal|errorcritico|errorcrítico',
        'leave_out_header': '(is)?(a)?(calibration|void|voided|exclude|excluded|draft|test|preview|spam|invalid)',
        'status_header': '.{0,16}(status|estatus)|status.{0,10}|estado|(evaluation|audit|review|response|qa)(state|stage)',
        'kind_header': '(evaluation|eval|audit|review|response|survey|qa)?(state|stage|type|kind|purpose)',
        'auto_fail': 'AUTO[- ]?FAIL(ED)?',
        'yes': 'YES|Y|TRUE|1|X|SI|SÍ|FAIL|FAILED',
        'no': 'NO|N|FALSE|0|NONE|N/?A|-|PASS|PASSED',
        'plainly_out': plainly_out,
        'out': plainly_out ~ '|TEST|SPAM|CANCELL?ED|DELETED|DUPLICATE|REJECTED|REMOVED|PRACTICE|TRAINING|INCOMPLETE'
            ~ '|IN PROGRESS|PENDING',
        'other': 'FINAL(I[SZ]ED)?|COMPLETED?|APPROVED|SUBMITTED|PUBLISHED|VALID|REGULAR|STANDARD|LIVE|ACTIVE|OK|DONE'
            ~ '|INCLUDED?|IP ADDRESS|NORMAL|IMPORTED|OFFLINE|PARTIAL|DISPUTED|ACKNOWLEDGED|OPEN|CLOSED|SOLVED|NEW',
    }) }}
{% endmacro %}


{# Text as it must be typed between a YAML file's braces. #}
{% macro as_yaml(text) -%}
    case
        when {{ regexp_is(text, '[A-Za-z0-9][-A-Za-z0-9 /()?]*') }} then {{ text }}
        else chr(39) || replace({{ text }}, chr(39), chr(39) || chr(39)) || chr(39)
    end
{%- endmacro %}
