// The server, as curl meets it. tests/browser/ drives the page itself.
#include <fmt/format.h>

#include "support.hpp"

using namespace goblinpress;

BOOST_AUTO_TEST_SUITE(web_suite)

namespace {

// Runs the commands beside a server, whose address is $at. `get PATH` and `post JOB` print the
// answer and then its status.
std::string served(const Sandbox& sandbox, const std::string& commands) {
  return sandbox.output(R"(coproc SERVER { exec goblinpress serve --port 0 --quiet; }
    server=$SERVER_PID; trap 'kill $server' EXIT; read -r at <&"${SERVER[0]}"; at=${at%/}; port=${at##*:}
    get() { curl -s --noproxy '*' --path-as-is -m 60 -w ' %{http_code}\n' "${@:2}" "$at$1"; }
    post() { get "/api/$1" -H 'Content-Type: application/json' --data-binary @- "${@:2}"; }
    )" + commands);
}

}  // namespace

BOOST_AUTO_TEST_CASE(it_listens_on_loopback_alone_and_stops_at_ctrl_c) {
  BOOST_TEST(served(Sandbox(), R"(ss -Hltn "sport = :$port" | awk '{ print $4 }' | sed "s/$port//"
    trap - EXIT; kill -INT $server; wait $server; echo $?)") == "127.0.0.1:\n0\n");
}

BOOST_AUTO_TEST_CASE(a_port_in_use_suggests_another) {
  const std::string said =
      served(Sandbox(), R"(timeout 20 goblinpress serve --port "$port" 2>&1; echo "status $?")");
  BOOST_TEST(mentions(said, "Address already in use; choose another with --port"));
  BOOST_TEST(mentions(said, "status 1"));
}

BOOST_AUTO_TEST_CASE(only_its_own_host_and_origin_are_answered) {
  BOOST_TEST(served(Sandbox(), R"(for header in "Host: localhost:$port" "Origin: $at" \
      "Host: elsewhere.invalid:$port" "Host: localhost.elsewhere.invalid:$port" "Host: localhost:1" \
      "Origin: http://elsewhere.invalid" "Origin: http://localhost:1" "Origin: null"; do
    get / -o /dev/null -H "$header"; echo '{"roll": {"make": "loot"}}' | post roll -o /dev/null -H "$header"
    done | tr -d '\n')") == " 200 200 200 200 403 403 403 403 403 403 403 403 403 403 403 403");
}

BOOST_AUTO_TEST_CASE(a_crew_comes_in_the_body_and_never_by_name) {
  const Sandbox sandbox;
  sandbox.output("goblinpress goblins 2 --start 12 -o crew.json");
  const std::string said = served(sandbox, R"(
    jq '{roll: {make: "session", week: 2, realms: 0, crew: .}}' crew.json | post roll -o night
    jq -c '[.sheets[] | select(.kind == "goblin").number]' night
    echo '{"roll": {"make": "session", "crew": "crew.json"}}' | post roll)");
  BOOST_TEST(mentions(said, "[12,13,14,15]"));
  BOOST_TEST(mentions(said, "takes saved sheets, and not a file's name"));
}

BOOST_AUTO_TEST_CASE(a_request_past_a_limit_is_refused) {
  const Sandbox sandbox;
  sandbox.output(
      "head -c 8400000 /dev/zero | tr '\\0' ' ' >big; gzip -k big; "
      "goblinpress loot 201 --format json -o - | jq -c '{saved: .}' >many");
  const std::map<std::string, std::string> cases{
      {"post roll <big", "at most 8 MB; send fewer sheets\n 413"},
      {"post roll -H 'Transfer-Encoding: chunked' <big", "at most 8 MB"},
      {"post roll -H 'Content-Encoding: gzip' <big.gz", "at most 8 MB"},
      {"echo | post roll -H 'Content-Length: 9000000000'", "at most 8 MB"},
      {"post download <many", "at most 200 sheets at once, and this is 201"},
      {R"(echo '{"roll": {"make": "goblin", "count": 1000000}}' | post roll)",
       "at most 200 sheets"},
      {R"(echo '{"roll": {"make": "session", "players": 100, "spares": 100}}' | post roll)",
       "this is 205"},
      {R"(echo '{"roll": {"make": "loot", "teir": 2}}' | post roll)", "did you mean 'tier'?\n 400"},
      {R"(jq -c '.saved.sheets |= .[:1] | .sheets = [{place: 1, field: ("a." * 900000)}]' many | post reroll)",
       "that sheet has no 'a'"},
      {"echo '{' | post roll", "not valid JSON"},
      {R"(jq '.saved.sheets |= .[:20] | .print.theme = "inky"' many | post download)",
       "no theme 'inky'"},
  };
  for (const auto& [command, answer] : cases)
    BOOST_TEST(mentions(served(sandbox, command), answer));
}

BOOST_AUTO_TEST_CASE(a_refusal_comes_in_pieces_to_a_client_that_asks_for_json) {
  const Sandbox sandbox;
  sandbox.output("goblinpress realm --seed web -o mine.json");
  const std::string asked = R"(jq '{saved: ., print: {duplex: "long"}}' mine.json | post pages)";
  BOOST_TEST(served(sandbox, asked).starts_with("--duplex needs backs"));
  BOOST_TEST(served(sandbox, asked + R"( -H 'Accept: application/json' |
    jq -cs '[.[0] | .code, .message[0], .hint[1]] + .[1:]')") ==
             R"(["usage",{"option":"duplex"},{"option":"layout"},400])"
             "\n");
}

BOOST_AUTO_TEST_CASE(a_warning_has_its_page_its_piece_and_its_field) {
  const Sandbox sandbox;
  sandbox.output("goblinpress loot 12 --seed web -o mine.json");
  BOOST_TEST(
      served(sandbox, R"(jq '.sheets[10].item.note = "on and on " * 90 | {saved: .}' mine.json |
    post warnings | jq -cs '.[0].notes[] | [.page, .piece, .code, (.message[] | objects)]')") ==
      R"([2,2,"does-not-fit",{"field":"item.note"}])"
      "\n");
}

BOOST_AUTO_TEST_CASE(the_largest_save_can_be_opened_again) {
  BOOST_TEST(
      served(Sandbox(),
             R"(echo '{"roll": {"make": "realm", "count": 200, "seed": "a"}}' | post roll -o rolled
    for format in json toml; do
      jq -c --arg format $format '{saved: ., $format}' rolled | post download -o saved
      jq -Rs --arg name a.$format '{$name, text: .}' saved | post open -o opened
    done; cmp <(jq -c . rolled) <(jq -c . opened))") == " 200\n 200\n 200\n 200\n 200\n");
}

BOOST_AUTO_TEST_CASE(a_save_too_large_to_open_is_refused) {
  BOOST_TEST(mentions(served(Sandbox(), R"(goblinpress loot --format json -q -o - |
    jq -c '.sheets[0].notes = [range(900000) | 0] | {saved: ., format: "json"}' | post download)"),
                      "more than the 8 MB that the web page can open again"));
}

BOOST_AUTO_TEST_CASE(slow_clients_hold_up_nobody) {
  BOOST_TEST(served(Sandbox(), R"(for i in {1..100}; do
      exec {held}<>"/dev/tcp/127.0.0.1/$port"
      printf 'POST /api/roll HTTP/1.1\r\nHost: localhost:%s\r\nContent-Length: 46\r\n\r\n{' "$port" >&$held
      first=${first-$held}
    done
    echo '{"roll": {"make": "loot", "seed": "a"}}' | post roll -o /dev/null
    printf '%-45s' '"roll": {"make": "loot", "seed": "a"}}' >&$first; head -n 1 <&$first)") ==
             " 200\nHTTP/1.1 200 OK\r\n");
}

BOOST_AUTO_TEST_CASE(it_outlives_requests_that_ask_too_much) {
  const Sandbox sandbox;
  sandbox.output("goblinpress goblins -q --format json -o - | jq -c '{saved: .}' >one");
  const std::map<std::string, std::string> cases{
      {R"(jq '.format = "png" | .print.dpi = 99999' one | post download)", "1,?200"},
      {R"(jq '.print.bleed = 1e9' one | post download)", "25"},
      {R"(jq '.saved.sheets[0].name = "a " * 3000000' one | post preview)", "at most 256 MB"},
      {R"(printf '[%.0s' {1..9999} | post roll)", "at most 250 deep"},
      {R"(jq -n '{name: "a.toml", text: ("a." * 900000 + "a = 1")}' | post open)",
       "at most 250 deep"},
      {R"(seq -f 'X-%g: a' 9000 >headers; get / -H @headers)", " (400|000)$"},
      {R"(get /nowhere -X PUT -H 'Content-Length: 9000000000')", " 404$"},
  };
  for (const auto& [command, answer] : cases) {
    BOOST_TEST(
        served(sandbox, fmt::format("{} >said; grep -qE '{}' said || cat said; get / -o /dev/null",
                                    command, answer)) == " 200\n");
  }
}

BOOST_AUTO_TEST_CASE(no_path_that_a_request_names_is_read_or_written) {
  const Sandbox sandbox;
  sandbox.output("goblinpress goblins -o mine.json");
  BOOST_TEST(served(sandbox, R"({ get /mine.json; get /fonts/../mine.json
    echo '{"name": "mine.json", "text": ""}' | post open
    jq '{saved: ., print: {pack: "."}}' mine.json | post download
    jq '{saved: ., output: "made.pdf"}' mine.json | post download; } | grep '^ ' | tr -d '\n')") ==
             " 404 404 400 400 400");
  const std::string headers =
      served(sandbox, R"(jq '.seed = "../ž\"\r\nSet-Cookie: a" | {saved: .}' mine.json |
    post download -D - -o /dev/null)");
  BOOST_TEST(mentions(headers, "attachment; filename*=UTF-8''goblin-%C5%BE-Set-Cookie-a.pdf\r\n"));
  BOOST_TEST(sandbox.listing() == "mine.json");
}

BOOST_AUTO_TEST_SUITE_END()
