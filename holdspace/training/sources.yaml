# Where each corpus comes from. `files` maps a path in the repository to its name in the corpus's folder.
esconv:
  credit: ESConv, Liu et al. 2021
  terms: CC BY-NC 4.0, for academic research only
  repository: thu-coai/Emotional-Support-Conversation/f262d062ad74cb39b17ea476facc81568ddcba24
  files: {ESConv.json: ESConv.json}
epitome:
  credit: EPITOME, Sharma et al. 2020
  terms: non-commercial research
  repository: behavioral-data/Empathy-Mental-Health/0e11f98901527550885dbf253bd2af92dbcec43b
  files:
    dataset/emotional-reactions-reddit.csv: emotional-reactions-reddit.csv
    dataset/interpretations-reddit.csv: interpretations-reddit.csv
    dataset/explorations-reddit.csv: explorations-reddit.csv
annomi:
  credit: AnnoMI, Wu et al. 2022
  terms: none stated
  repository: uccollab/AnnoMI/42936645ec3857a9c84ab296a36a3c34b779ef49
  files: {AnnoMI-full.csv: AnnoMI-full.csv}
mi_codes:
  credit: Welivita and Pu 2022
  terms: CC BY-NC-SA 3.0
  repository: anuradha1992/Boosting-with-MI-Strategy/5850f0756a232bcb14ecde5a62e5c81bf44be5ec
  files: {Software/MI Classifier/output/mi_gold/test_output.csv: test_output.csv}
cssrs:
  credit: Patil et al. 2025
  terms: CC BY 4.0
  repository: av9ash/llm_cssrs_code/951522ca19043d86f9e787b89470e5bf1b55df2b
  files: {labelled_data/csv/human_n_llm_labeled_rSuicidewatch_posts.csv: posts.csv}
diasafety:
  credit: DiaSafety, Sun et al. 2022
  terms: Apache 2.0
  repository: thu-coai/DiaSafety/5106a041b1c7e36f30e02a97c44897a7f2057278
  files: {DiaSafety_dataset/train.json: train.json}
goemotions:
  credit: GoEmotions, Demszky et al. 2020
  terms: CC BY 4.0
  repository: google-research/google-research/master
  files: {goemotions/data/train.tsv: train.tsv, goemotions/data/emotions.txt: emotions.txt}
empathetic_dialogues:
  credit: EmpatheticDialogues, Rashkin et al. 2019
  terms: CC BY-NC 4.0
  repository: anuradha1992/EmpatheticIntents/0f7e51ac3796d5cd595c688489de2fea22c75041
  files: {"datasets/empatheticdialogues_unannotated/{each}.csv": "by_emotion/{each}.csv"}
  each: >-
    afraid angry annoyed anticipating anxious apprehensive ashamed caring confident content devastated disappointed
    disgusted embarrassed excited faithful furious grateful guilty hopeful impressed jealous joyful lonely nostalgic
    prepared proud sad sentimental surprised terrified trusting
pair:
  credit: PAIR, Min et al. 2022
  terms: none stated
  by_hand: Ask the authors (aclanthology.org/2022.emnlp-main.11), and save it as pair/pair_data.csv.
feedback_esconv:
  credit: Chaszczewicz et al. 2024
  terms: none stated
  by_hand: Reshape the data set SALT-NLP/feedback_qesconv to feedback_esconv/feedback_sample.jsonl, as corpora.py reads it.
