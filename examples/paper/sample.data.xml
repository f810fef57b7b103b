<?xml version="1.0" encoding="UTF-8" ?>
<corpus lang="en" source="sample">
<text id="d0">
<sentence id="d0.s0">
<wf lemma="exotic" pos="ADJ">Exotic</wf>
<instance id="d0.s0.t0" lemma="plant" pos="NOUN">plants</instance>
<instance id="d0.s0.t1" lemma="threaten" pos="VERB">threaten</instance>
<wf lemma="native" pos="ADJ">native</wf>
<instance id="d0.s0.t2" lemma="tree" pos="NOUN">trees</instance>
<wf lemma="and" pos="CONJ">and</wf>
<instance id="d0.s0.t3" lemma="shrub" pos="NOUN">shrubs</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="d0.s1">
<instance id="d0.s1.t0" lemma="reed" pos="NOUN">Reeds</instance>
<instance id="d0.s1.t1" lemma="grow" pos="VERB">grow</instance>
<wf lemma="on" pos="ADP">on</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="d0.s1.t2" lemma="bank" pos="NOUN">bank</instance>
<wf lemma="of" pos="ADP">of</wf>
<wf lemma="the" pos="DET">the</wf>
<instance id="d0.s1.t3" lemma="stream" pos="NOUN">stream</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
<sentence id="d0.s2">
<wf lemma="the" pos="DET">The</wf>
<instance id="d0.s2.t0" lemma="mill" pos="NOUN">mill</instance>
<instance id="d0.s2.t1" lemma="pollute" pos="VERB">pollutes</instance>
<wf lemma="the" pos="DET">the</wf>
<instance id="d0.s2.t2" lemma="river" pos="NOUN">river</instance>
<wf lemma="and" pos="CONJ">and</wf>
<instance id="d0.s2.t3" lemma="kill" pos="VERB">kills</instance>
<instance id="d0.s2.t4" lemma="fish" pos="NOUN">fish</instance>
<wf lemma="." pos=".">.</wf>
</sentence>
</text>
</corpus>
