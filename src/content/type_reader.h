// Reads one entry of a content table. Every kind already has its name, title and aliases, so an
// entry may mention one that comes later.
#pragma once

#include "content/content.h"
#include "content/document.h"

namespace yendor {

void ReadType(const Content& content, TableReader& table, SpeciesType& type);
void ReadType(const Content& content, TableReader& table, ItemType& type);
void ReadType(const Content& content, TableReader& table, RoleType& type);

}  // namespace yendor
