def test_include_takes_a_bundled_packs_name(wartable):
    assert wartable("units", "Militia", "--include", "kingdoms", "--json").json[0]["name"] == "Militia"
    assert wartable("odds", "Militia", "Orc Horde", "--include", "kingdoms").status == 0


def test_a_name_from_a_pack_that_is_not_included_is_pointed_out(wartable):
    refusal = wartable("units", "militia").err
    assert "Militia is in the bundled battle pack 'kingdoms'. Add '--include kingdoms'" in refusal


def test_a_name_that_no_pack_could_supply_is_not_sent_to_one(wartable):
    for words in (("simulate", "militia"), ("balance", "greywater", "--side", "Horde", "--lock", "cleric")):
        refusal = wartable(*words).err
        assert "Unknown" in refusal and "--include" not in refusal


def test_an_import_names_a_bundled_pack_as_it_was_given(wartable, tmp_path):
    (tmp_path / "levy.csv").write_text("Name,Morale,Attack,Defense,Speed\nLevy,2,1,1,2\n")
    assert wartable("import", "units", "levy.csv", "--include", "kingdoms", "-o", "levy.yaml").status == 0
    assert "data/packs" not in (tmp_path / "levy.yaml").read_text()
    assert wartable("units", "Militia", "Levy", "--include", "levy.yaml").status == 0
