// The steps of an import, in their order.
#pragma once

#include "import/draft.hpp"

namespace goblinpress::importing {

// Reads a file of any kind, and understands what it holds.
void read_tables(const File& source, Job& job);

// With no encoding, it must be UTF-8 already.
File in_utf8(const File& file, const std::optional<std::string>& encoding);

// Reading records, which all have the same columns, with each cell as it was typed.
char separator_of_records(std::string_view text);
std::vector<GridRow> rows_as_typed(std::string_view text, char separator, Place file);

// Reading to grids and lists.
std::vector<Block> read_markdown(std::string_view text, Job& job);
std::vector<Block> read_delimited(std::string_view text, bool tabs, Job& job);
std::vector<Block> read_pasted(std::string_view text, Job& job);

// Reading formats that state their own odds.
void read_json_tables(const Value& json, Job& job);
bool is_foundry(const Value& table);
void read_foundry(const List& tables, Job& job);
bool is_tracery(const Value& grammar);
void read_tracery(const Value& source, Job& job);
bool is_perchance(std::string_view text);
void read_perchance(std::string_view text, Job& job);
bool is_inspiration_pad(std::string_view text);
void read_inspiration_pad(std::string_view text, Job& job);

// Understanding. Each adds to the job's tables, or throws the reason that it cannot.
void understand(Grid grid, Job& job);
void understand(ItemList list, Job& job);

// Naming and writing.
// Lower-case words joined by underscores, fit to stand in a slot.
std::string table_name(std::string_view title);
// A heading as a key that means nothing special in an entry.
std::string field_key(std::string_view heading);
// Gives each table a name that is not taken, and puts those names in place of references.
void name_tables(Job& job, const std::string& stem, const ImportTarget& target);
// Turns the named tables into an addition to that one. The path is for messages.
void add_to_table(Job& job, const std::string& into, const std::string& path);
// The tables as the texts of one or more files, which each start with the banner.
Texts toml_files(const std::vector<Draft>& tables, const std::string& banner,
                 const std::string& added_to);

}  // namespace goblinpress::importing
