//===- Describer.cpp - Describe scopes and variables ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/DebugInfo/Describer.h"

#include "IRUtils/Locate.h"
#include "Mapping/DebugInfo/Dwarf.h"
#include "Support/Compat.h"
#include "Support/Limits.h"
#include "Writer/ModuleWriter.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::debug;
using spv::Id;

Describer::Describer(ModuleWriter &W, Encoder &Out)
    : W(W), Out(Out), Fmt(Out.format()) {
  for (const Function &F : W.M)
    if (const DISubprogram *SP = subprogramOf(F))
      Functions.try_emplace(SP, &F);
  for (const GlobalVariable &Global : W.M.globals()) {
    SmallVector<DIGlobalVariableExpression *, 1> Attached;
    Global.getDebugInfo(Attached);
    for (const DIGlobalVariableExpression *Pair : Attached)
      Globals.try_emplace(Pair->getVariable(),
                          Storage{&Global, Pair->getExpression()});
  }
  for (const DICompileUnit *CU : W.M.debug_compile_units()) {
    for (const DIGlobalVariableExpression *Pair : CU->getGlobalVariables()) {
      Storage &Where = Globals[Pair->getVariable()];
      Where.Unit = CU;
      if (!Where.Global)
        Where.Expr = Pair->getExpression();
    }
  }
}

bool Describer::hasModules() const {
  return Fmt.is200() ||
         W.Opts.Policy.allows(spv::Extension::SPV_INTEL_debug_module);
}

const DIScope *Describer::scope(const Metadata *Raw) const {
  const auto *S = dyn_cast_or_null<DIScope>(Raw);
  for (unsigned Depth = 0; S && Depth != limits::Nesting; ++Depth) {
    const auto *SP = dyn_cast<DISubprogram>(S);
    if (isa<DICompileUnit, DILexicalBlock, DINamespace>(S) || asRecord(S) ||
        (SP && SP->isDefinition()) || (isa<DIModule>(S) && hasModules()) ||
        (isa<DILexicalBlockFile>(S) && Fmt.isDeFacto()))
      return S;
    S = S->getScope();
  }
  return Unit;
}

const DIScope *Describer::scopeOf(const DILocation *Loc) {
  // spirv-val takes no discriminator for a scope, so its block stands for it.
  if (!Out.allowsExtraTypes())
    return scope(Loc->getScope());
  // The line instruction gives the file, so only a real discriminator is named.
  if (Loc->getDiscriminator())
    return Loc->getScope();
  if (isa<DILexicalBlockFile>(Loc->getScope()))
    Related.push_back(Loc->getScope());
  return scope(Loc->getScope());
}

Operand Describer::flags(DINode::DIFlags Flags, spv::Word More) const {
  return {Field::Flags, encodeFlags(Flags, Fmt.is200()) | More};
}

Description Describer::entity(Inst Number, StringRef Name, const DIFile *File,
                              unsigned Line, const Metadata *Scope) {
  return {Number,
          {{Field::Name, Out.string(Name)},
           {Field::Source, Out.file(File).Source},
           {Field::Line, Line},
           {Field::Column, 0U},
           {Field::Parent, scope(Scope)}}};
}

Description Describer::unit(const DICompileUnit *CU) {
  constexpr spv::Word FormatVersion = 0x10000;
  return {Inst::CompilationUnit,
          {{Field::Version, FormatVersion},
           {Field::DwarfVersion, W.M.getDwarfVersion()},
           {Field::Source, Out.file(fileOf(CU)).Source},
           {Field::Kind, languages(Fmt.is200())
                             .toSPIRV(compat::sourceLanguage(*CU))
                             .value_or(0)},
           {Field::Producer, Fmt.is200() ? Out.string(CU->getProducer()) : 0}}};
}

/// The Parent of DebugFunction and DebugFunctionDeclaration is a lexical scope,
/// which a module is not. The module is still written.
const DIScope *Describer::parentOf(const DISubprogram *SP) {
  const DIScope *S = scope(SP->getRawScope());
  for (; isa_and_nonnull<DIModule, DILexicalBlockFile>(S);
       S = scope(S->getScope()))
    Related.push_back(S);
  return S;
}

Description Describer::subprogram(const DISubprogram *SP) {
  if (SP->getUnit())
    Unit = SP->getUnit();
  Description D =
      entity(SP->isDefinition() ? Inst::Function : Inst::FunctionDeclaration,
             SP->getName(), fileOf(SP), SP->getLine(), parentOf(SP));
  D.add({Field::LinkageName, Out.string(SP->getLinkageName())});
  D.add(flags(SP->getFlags(), (SP->isLocalToUnit() ? +IsLocal : 0) |
                                  (SP->isDefinition() ? +IsDefinition : 0) |
                                  (SP->isOptimized() ? +IsOptimized : 0)));
  D.add({Field::Type, SP->getType() ? SP->getType()
                                    : DISubroutineType::get(
                                          SP->getContext(), DINode::FlagZero, 0,
                                          static_cast<Metadata *>(nullptr))});
  // spirv-val takes no declaration as a template; the definition has the same
  // parameters.
  if (SP->getRawTemplateParams() && (SP->isDefinition() || Fmt.isDeFacto()))
    Templates.push_back(SP);
  if (!SP->isDefinition())
    return D;

  for (const Metadata *Retained : elementsOf(SP->getRawRetainedNodes()))
    if (isa_and_nonnull<DILocalVariable, DIImportedEntity, DIType>(Retained))
      Related.push_back(cast<MDNode>(Retained));
  const Function *F = functionOf(SP);
  Id Body = F ? W.Functions.idOf(*F) : 0;
  D.add({Field::ScopeLine, SP->getScopeLine()});
  D.add({Field::Function, Body || Fmt.isNonSemantic() ? Body : Out.none()});
  D.add({Field::Declaration, SP->getDeclaration()});
  if (Fmt.is200() && !SP->getTargetFuncName().empty())
    D.add({Field::TargetName, Out.string(SP->getTargetFuncName())});
  return D;
}

Id Describer::locationOf(const DIGlobalVariable *Var) {
  Storage Where = Globals.lookup(Var);
  ArrayRef<uint64_t> Steps;
  if (Where.Expr)
    Steps = Where.Expr->getElements();
  if (Where.Global) {
    // Clang states the address space like this; the variable says it too.
    unsigned Space = 0;
    bool IsWhole =
        Steps.empty() || !DIExpression::extractAddressClass(Where.Expr, Space);
    Id Variable = W.Globals.all().lookup(Where.Global);
    // spirv-val takes no untyped variable here.
    bool CanBeNamed =
        Out.allowsExtraTypes()
            ? isVariable(W.SPV.module(), Variable)
            : W.SPV.module().find(Variable, spv::Op::Variable) != nullptr;
    return IsWhole && CanBeNamed ? Variable : 0;
  }
  if (Steps.empty())
    return 0;
  // Nor does it take an expression, but it does take a constant.
  Id Expr = Fmt.isNonSemantic() && Out.allowsExtraTypes()
                ? Out.expression(Where.Expr)
                : 0;
  if (Expr || !Where.Expr->isConstant() || Where.Expr->isFragment())
    return Expr;
  return Out.number(Steps[1]);
}

Description Describer::global(const DIGlobalVariable *Var) {
  if (const DICompileUnit *Home = Globals.lookup(Var).Unit)
    Unit = Home;
  Description D = entity(Inst::GlobalVariable, Var->getName(), fileOf(Var),
                         Var->getLine(), Var->getRawScope());
  D.add(type(Field::Type, Var->getRawType()));
  D.add({Field::LinkageName, Out.string(Var->getLinkageName())});
  D.add({Field::Value, locationOf(Var)});
  D.add({Field::Flags, (Var->isLocalToUnit() ? +IsLocal : 0) |
                           (Var->isDefinition() ? +IsDefinition : 0)});
  const DIDerivedType *Member = Var->getStaticDataMemberDeclaration();
  if (Member && asRecord(Member->getRawScope())) {
    D.add({Field::Declaration, Member});
    Related.push_back(Member->getScope());
  }
  return D;
}

Description Describer::local(const DILocalVariable *Var) {
  Description D = entity(Inst::LocalVariable, Var->getName(), fileOf(Var),
                         Var->getLine(), Var->getRawScope());
  D.add(type(Field::Type, Var->getRawType())).add(flags(Var->getFlags()));
  if (Var->isParameter())
    D.add({Field::Argument, Var->getArg()});
  return D;
}

Description Describer::block(const DIScope *S) {
  Description D{Inst::LexicalBlock,
                {{Field::Source, Out.file(fileOf(S)).Source},
                 {Field::Parent, scope(S->getScope())}}};
  if (const auto *Part = dyn_cast<DILexicalBlockFile>(S)) {
    D.Number = Inst::LexicalBlockDiscriminator;
    return D.add({Field::Discriminator, Part->getDiscriminator()});
  }
  if (const auto *Block = dyn_cast<DILexicalBlock>(S))
    return D.add({Field::Line, Block->getLine()})
        .add({Field::Column, Block->getColumn()});
  D.add({Field::Line, 0U}).add({Field::Column, 0U});
  D.add({Field::Name, Out.string(S->getName())});
  if (Fmt.is200())
    D.add({Field::IsInline,
           Out.integer(1, cast<DINamespace>(S)->getExportSymbols())});
  return D;
}

Description Describer::module(const DIModule *Mod) {
  if (!hasModules())
    return {Inst::None};
  if (!Fmt.is200())
    W.SPV.requirements().require(spv::Capability::DebugInfoModuleINTEL,
                                 "a module in debug information");
  return entity(Fmt.is200() ? Inst::Module : Inst::ModuleINTEL, Mod->getName(),
                fileOf(Mod), Mod->getLineNo(), Mod->getRawScope())
      .add({Field::Macros, Out.string(Mod->getConfigurationMacros())})
      .add({Field::IncludePath, Out.string(Mod->getIncludePath())})
      .add({Field::APINotes, Out.string(Mod->getAPINotesFile())})
      .add({Field::IsDeclaration, spv::Word(Mod->getIsDecl())});
}

Description Describer::import(const DIImportedEntity *Import) {
  const DINode *Entity = Import->getEntity();
  if (isa_and_nonnull<DIModule>(Entity) && !hasModules())
    return {Inst::None};
  // The form in the specification crashes the Khronos translator, and so most
  // drivers, and the form that they take is invalid. It is written unasked only
  // for a module, which spirv-val refuses in any case.
  bool HasForm = Fmt.isNonSemantic() ||
                 (Fmt.PadsImports && (Out.allowsExtraTypes() ||
                                      isa_and_nonnull<DIModule>(Entity)));
  const auto *Alias = dyn_cast_or_null<DIDerivedType>(Entity);
  if (!HasForm || (Alias && givesWay(Alias))) {
    if (Entity)
      Related.push_back(Entity);
    return {Inst::None};
  }
  return entity(Inst::ImportedEntity, Import->getName(), fileOf(Import),
                Import->getLine(), Import->getRawScope())
      .add({Field::Kind, importTags().toSPIRV(Import->getTag()).value_or(0)})
      .add({Field::Padding, 0U})
      .add(isa_and_nonnull<DIType>(Entity) ? type(Field::Target, Entity)
                                           : Operand(Field::Target, Entity));
}

Description Describer::templateParameter(const DITemplateParameter *Parameter) {
  Description D = entity(Inst::TemplateParameter, Parameter->getName(), nullptr,
                         0, nullptr);
  const auto *Valued = dyn_cast<DITemplateValueParameter>(Parameter);
  const Metadata *Value = Valued ? Valued->getValue() : nullptr;
  if (Parameter->getTag() == dwarf::DW_TAG_GNU_template_parameter_pack) {
    D.Number = Inst::TemplateParameterPack;
    for (const Metadata *Element : elementsOf(Value))
      if (isa_and_nonnull<DITemplateParameter>(Element))
        D.add({Field::Rest, cast<MDNode>(Element)});
    return D;
  }
  if (Parameter->getTag() == dwarf::DW_TAG_GNU_template_template_param) {
    D.Number = Inst::TemplateTemplateParameter;
    const auto *Name = dyn_cast_or_null<MDString>(Value);
    return D.add(
        {Field::TargetName, Out.string(Name ? Name->getString() : "")});
  }
  return D.add(type(Field::Type, Parameter->getRawType()))
      .add({Field::Value,
            Out.scalar(mdconst::dyn_extract_or_null<Constant>(Value))});
}

Description Describer::instantiate(const DIScope *Target) {
  const auto *SP = dyn_cast<DISubprogram>(Target);
  Description D{Inst::TypeTemplate, {{Field::Target, Target}}};
  // In the standard sets, consumers confuse packs with template template
  // parameters, and crash on both. A pack's elements can stand for it.
  auto Add = [&](const Metadata *Raw) {
    const auto *Parameter = dyn_cast_or_null<DITemplateParameter>(Raw);
    if (Parameter &&
        (Fmt.isDeFacto() || isa<DITemplateTypeParameter>(Parameter) ||
         Parameter->getTag() == dwarf::DW_TAG_template_value_parameter))
      D.add({Field::Rest, Parameter});
  };
  for (const Metadata *Raw :
       elementsOf(SP ? SP->getRawTemplateParams()
                     : cast<DICompositeType>(Target)->getRawTemplateParams())) {
    Add(Raw);
    const auto *Pack = dyn_cast_or_null<DITemplateValueParameter>(Raw);
    if (Pack && !Fmt.isDeFacto())
      for_each(elementsOf(Pack->getValue()), Add);
  }
  return D;
}

Description Describer::describe(const MDNode *N) {
  if (const auto *T = dyn_cast<DIType>(N))
    return describeType(T);
  switch (N->getMetadataID()) {
  case Metadata::DICompileUnitKind:
    return unit(cast<DICompileUnit>(N));
  case Metadata::DISubprogramKind:
    return subprogram(cast<DISubprogram>(N));
  case Metadata::DIGlobalVariableKind:
    return global(cast<DIGlobalVariable>(N));
  case Metadata::DILocalVariableKind:
    return local(cast<DILocalVariable>(N));
  case Metadata::DILexicalBlockKind:
  case Metadata::DILexicalBlockFileKind:
  case Metadata::DINamespaceKind:
    return block(cast<DIScope>(N));
  case Metadata::DIModuleKind:
    return module(cast<DIModule>(N));
  case Metadata::DIImportedEntityKind:
    return import(cast<DIImportedEntity>(N));
  case Metadata::DITemplateTypeParameterKind:
  case Metadata::DITemplateValueParameterKind:
    return templateParameter(cast<DITemplateParameter>(N));
  case Metadata::DISubrangeKind:
  case Metadata::DIGenericSubrangeKind:
    return subrange(cast<DINode>(N));
  case Metadata::DILocationKind: {
    const auto *Call = cast<DILocation>(N);
    return {Inst::InlinedAt,
            {{Field::Line, Call->getLine()},
             {Field::Column, Call->getColumn()},
             {Field::Parent, scopeOf(Call)},
             {Field::InlinedAt, Call->getInlinedAt()}}};
  }
  default:
    return {Inst::None};
  }
}
