set(generator ${PROJECT_SOURCE_DIR}/utils/generate_grammar.py)
set(supplement ${CMAKE_CURRENT_SOURCE_DIR}/supplement.json)
add_custom_command(
  OUTPUT GrammarEnums.inc GrammarTables.inc
  COMMAND Python3::Interpreter ${generator} ${LLVM_SPIRV_GRAMMAR_DIR}
          ${supplement} ${CMAKE_CURRENT_BINARY_DIR}
  DEPENDS ${generator} ${supplement}
          ${PROJECT_SOURCE_DIR}/include/LLVMSPIRVLib/LLVMSPIRVExtensions.inc
          ${LLVM_SPIRV_GRAMMAR_DIR}/spirv.core.grammar.json
  COMMENT "Generating the SPIR-V grammar tables")
add_custom_target(SPIRVGrammar DEPENDS GrammarEnums.inc GrammarTables.inc)

spirv_add_layer(SPIRVlibSPIRV
  Builder.cpp
  ClientAPI.cpp
  Decorations.cpp
  Encoder.cpp
  Environment.cpp
  Features.cpp
  Grammar.cpp
  LongComposites.cpp
  Module.cpp
  Need.cpp
  OperandWalker.cpp
  Outline.cpp
  Parser.cpp
  Policy.cpp
  ProseRules.cpp
  Quirks.cpp
  Requirements.cpp
  Text/Assembler.cpp
  Text/Disassembler.cpp
  Text/IdNames.cpp
  Text/Lexer.cpp
  Text/Numbers.cpp
  Text/Spt.cpp
  Text/TextParser.cpp
  Verify/Decorations.cpp
  Verify/Dominance.cpp
  Verify/Facts.cpp
  Verify/FunctionChecker.cpp
  Verify/GroupRules.cpp
  Verify/ImageRules.cpp
  Verify/MemoryRules.cpp
  Verify/ModuleRules.cpp
  Verify/OpenCLRules.cpp
  Verify/Signatures.cpp
  Verify/TypeRules.cpp
  Verify/ValueRules.cpp
  Verify/Verifier.cpp
)
